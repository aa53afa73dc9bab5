<?php

// Fails unless each fault of src/Findings/Faults.php is found, and gone after its remedy. It compares no times.

declare(strict_types=1);

use Benchmark\Findings\Copy;
use Benchmark\Findings\Faults;

require dirname(__DIR__) . '/src/autoload.php';

const REQUESTS = 4;

$copies = [];
$status = 0;
foreach (Faults::all() as $fault) {
    $copy = $copies[$fault->application->value] ??= new Copy($fault->application);
    ($fault->plant)($copy);
    $isFound = $copy->shows($fault, REQUESTS);
    ($fault->remedy)($copy);
    $isGone = !$copy->shows($fault, REQUESTS);
    $copy->reset();
    echo "$fault->name: ", $isFound ? 'found' : 'NOT FOUND', ', ', $isGone ? 'gone' : 'NOT GONE', "\n";
    $status |= (int) !($isFound && $isGone);
}
exit($status);
