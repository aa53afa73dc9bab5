<?php

// The CPU time and the latency of real applications' requests under PHP-FPM, over those without a profiler.
//
// Each set-up has one warm worker with opcache on. All share one CPU, and take turns request by request, in random
// order. CPU time is that of all the worker's threads until it is idle again, so it includes work after the response.
// Latency is the wait for the whole response, through nginx on another CPU. `x absent` is the median over the rounds
// of the ratio to PHP without a profiler; `x in sum` is the ratio of the totals, which shows a cost that few requests
// pay. `noise` is a second PHP without a profiler: its ratio shows how far to trust the others.
//
// The suite fails if a page is wrong, PHP logs anything, opcache fills up, or xprof sees fewer calls than the floor.
// Automatic profiles see a few more, as they begin before prepend.php. The observer sees fewer builtins, as opcache
// folds those with constant arguments, so it is held to `floor-observer`. Tideways has no frames for files, records
// each builtin twice on PHP 8.2, and stops PHP from compiling strlen() and the like away.
//
//     --apps=NAME,...       dokuwiki, laravel, laravel-long (more calls than the log holds), mediawiki
//     --only=SETUP,...      `absent` and the floor always run
//     --rounds=N            requests for each set-up
//     --extension=PATH,...  other builds of xprof.so, measured in the same run
//     --flags=NAME,...      xprof.flags for the automatic profiles
//     --perf=FILE           runs `perf record` on the worker of the first set-up in --only
//     --save=FOLDER         keeps the last profile of `saved`, as FOLDER/APPLICATION.xprof

declare(strict_types=1);

namespace Benchmark\Web;

use Benchmark\Options;
use Benchmark\Statistics;
use Benchmark\Table;
use Benchmark\Target;
use Site\Application;

require dirname(__DIR__) . '/src/autoload.php';

$options = Options::parse(usualRounds: 60);
$names = $options->choice('apps', array_column(Application::cases(), 'value'));
$applications = array_map(Application::from(...), $names);
[$perfFile, $saveFolder] = [$options->text('perf'), $options->text('save')];

$setups = array_column(Setup::yardsticks(), null, 'name');
foreach (Build::all($options) as $build) {
    foreach (Setup::of($build, $options->text('flags')) as $setup) {
        $setups[$setup->name . $build->suffix] = $setup;
    }
}
$chosen = $options->choice('only', array_values(array_unique(array_column($setups, 'name'))));
$floors = array_map(static fn (string $name): ?string => $setups[$name]->floor(), $chosen);
$needed = ['absent', 'floor', ...$floors, ...$chosen];
$setups = array_filter($setups, static fn (Setup $setup): bool => in_array($setup->name, $needed, true));

if ($perfFile !== null && (count($applications) > 1 || $options->only === '')) {
    throw new \RuntimeException('--perf records the first set-up of --only, and needs one application in --apps');
}
if ($saveFolder !== null && (!is_dir($saveFolder) || !isset($setups['saved']))) {
    throw new \RuntimeException('--save needs a folder that exists, and the set-up `saved`');
}

$missing = [];
foreach ($applications as $application) {
    $trials = [];
    foreach ($setups as $name => $setup) {
        $trials[$name] = new Trial("$application->name, $name", $setup, $application, $options->rounds);
    }

    $perf = $perfFile === null ? null : new Perf($trials[$chosen[0]]->host, $perfFile);
    $runs = array_map(static fn (Trial $trial): \Closure => $trial->measure(...), $trials);
    Turns::take($application->name, $options->rounds, $runs);
    $perf?->stop();
    if ($saveFolder !== null) {
        copy((string) $trials['saved']->profile, "$saveFolder/$application->value.xprof");
    }

    $table = new Table("$application->name, {$application->page()} (median of $options->rounds rounds)", [
        'set-up             ', 'records       ', ' CPU ms', ' x absent', 'target     ', ' x in sum',
        ' latency ms', ' x absent', ' PHP calls', ' builtins',
    ]);
    $absent = $trials['absent'];
    $calls = array_map(static fn (Trial $trial): ?Calls => $trial->countCalls(), $trials);
    foreach ($trials as $name => $trial) {
        $ratio = Statistics::medianRatio($trial->cpuNs, $absent->cpuNs);
        $seen = $calls[$name];
        $table->row(
            $name,
            $trial->setup->title,
            sprintf('%.2f', Statistics::median($trial->cpuNs) / 1e6),
            sprintf('%.3f', $ratio),
            $trial->setup->target ? Target::verdict($ratio, $trial->setup->target) : '',
            sprintf('%.3f', array_sum($trial->cpuNs) / array_sum($absent->cpuNs)),
            sprintf('%.2f', Statistics::median($trial->latencyNs) / 1e6),
            sprintf('%.3f', Statistics::medianRatio($trial->latencyNs, $absent->latencyNs)),
            $seen ? number_format($seen->code) : '',
            $seen ? number_format($seen->builtins) : '',
        );
        $floor = $calls[$trial->setup->floor() ?? ''] ?? null;
        if ($floor && $calls['floor'] && $seen?->missesSome($calls['floor'], $floor)) {
            $missing[] = $trial->host->name;
        }
        $trial->host->finish();
    }
}

if ($missing) {
    throw new \RuntimeException('xprof saw fewer calls than the floor in: ' . implode('; ', $missing));
}
