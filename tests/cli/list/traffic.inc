<?php

require_once __DIR__ . '/../command.inc';
require_once dirname(XPROF, 2) . '/cli/autoload.php';

use Xprof\Cli\Analysis\Traffic\Run;

/** Writes a request of so many milliseconds. Labels are given by key. */
function request(string $path, string $subject, int|float $ms, array $meta = [], ?array $stacks = null): string
{
    $labels = $meta['labels'] ?? [];
    $meta = ['labels' => array_map(null, array_keys($labels), $labels)] + $meta;
    $meta += ['subject' => $subject, 'duration' => (int) ($ms * 1e6), 'status' => 200];
    return profile($path, $stacks ?? ['App\page' => ['wt' => (int) ($ms * 1000)]], $meta);
}

/** A run without a file. `$meta` is as meta() gives it. */
function run(?string $subject, int|float $ms, array $meta = []): Run
{
    static $defaults;
    $defaults ??= Xprof\Profile::fromEdges(['main()' => ['ct' => 1, 'wt' => 1]])->meta();
    $type = preg_match('~^[A-Z]+ ~', (string) $subject) ? 'web' : null;
    $meta += ['subject' => $subject, 'type' => $type, 'duration' => (int) ($ms * 1000)];
    return new Run("$ms.xprof", $meta + $defaults);
}
