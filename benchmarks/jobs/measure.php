<?php

// The CPU time of a job that renders the shop's page, over an unprofiled one, beside the same page as a request under
// FPM. The method is that of requests/measure.php. Options: --rounds, --generations, --extension, --flags.

declare(strict_types=1);

namespace Benchmark\Web;

use Benchmark\Options;
use Benchmark\Statistics;
use Benchmark\Table;
use Benchmark\Target;
use Site\Application;

require dirname(__DIR__) . '/src/autoload.php';

const MOST_FOR_A_SKIPPED_JOB = 1.05;

$options = Options::parse(usualRounds: 30);
$generations = $options->number('generations') ?? 5;
$application = Application::Laravel;
$all = [...Setup::yardsticks(), ...Setup::of(Build::all($options)[0], $options->text('flags'))];
$isWanted = static fn (Setup $setup): bool => in_array($setup->name, ['absent', 'skipped', 'sampled', 'dropped'], true);
$setups = array_column(array_filter($all, $isWanted), null, 'name');

$ratios = ['job' => [], 'request' => []];
for ($generation = 1; $generation <= $generations; $generation++) {
    $trials = ['job' => [], 'request' => []];
    foreach ($setups as $name => $setup) {
        $trials['request'][$name] = new Trial($name, $setup, $application, $options->rounds);
        $trials['job'][$name] = new JobTrial($setup, $application, $trials['request'][$name]->host->site->profiles);
    }
    foreach ($trials as $kind => $row) {
        $runs = array_map(static fn (Trial|JobTrial $trial): \Closure => $trial->measure(...), $row);
        Turns::take($kind, $options->rounds, $runs);
        foreach ($row as $name => $trial) {
            $ratios[$kind][$name][] = Statistics::medianRatio($trial->cpuNs, $row['absent']->cpuNs);
        }
    }
    foreach (array_keys($setups) as $name) {
        $trials['job'][$name]->finish();
        $trials['request'][$name]->host->finish();
    }
}

$table = new Table("Laravel, {$application->page()} ($generations generations of $options->rounds rounds)", [
    'set-up  ', '   job', '      range', ' request', 'target',
]);
foreach (array_slice(array_keys($setups), 1) as $name) {
    [$job, $request] = [Statistics::median($ratios['job'][$name]), Statistics::median($ratios['request'][$name])];
    $limit = ['skipped' => MOST_FOR_A_SKIPPED_JOB, 'dropped' => round($request, 3)][$name] ?? null;
    $table->row(
        $name,
        sprintf('%.3f', $job),
        sprintf('%.2f-%.2f', min($ratios['job'][$name]), max($ratios['job'][$name])),
        sprintf('%.3f', $request),
        $limit === null ? '' : Target::verdict($job, $limit),
    );
}
