<?php

// The CPU time and the latency of real applications' requests under PHP-FPM, over those without a profiler.
//
// Each set-up has one warm worker with opcache on. All share one CPU, and take turns request by request, in random
// order. Two equal workers can differ by 0.07 for their whole lives, so this is repeated with several generations of
// new ones. CPU time is that of all the worker's threads until it is idle again, so it includes work after the
// response. Latency is the wait for the whole response, through nginx on another CPU.
//
// A ratio is to PHP without a profiler, or for the `-jit` rows to the JIT alone. It is the median over the generations
// of each one's median over the rounds, and `range` has the lowest and the highest generation. `in sum` compares totals
// instead, which shows a cost that few requests pay. `noise` is a second PHP without a profiler: its ratio shows how
// far to trust the others. The floors are extensions/floor.c. Automatic profiles have the settings that
// docs/production.md begins with, and `skipped` is a request that xprof.request_rate leaves out.
//
// The suite fails if a page is wrong, PHP logs anything, opcache fills up, or xprof sees fewer calls than the floor.
// Automatic profiles see a few more, as they begin before prepend.php. The observer sees fewer builtins, as opcache
// folds those with constant arguments, so it is held to the observer's floor. Tideways has no frames for files, records
// each builtin twice on PHP 8.2, and stops PHP from compiling strlen() and the like away.
//
//     --apps=NAME,...       dokuwiki, laravel, laravel-long (over 300,000 calls), mediawiki, symfony, wordpress
//     --only=SETUP,...      from src/Web/Setup.php, where some run only if named; bases and floors are added
//     --generations=N       5 unless given
//     --rounds=N            requests for each worker, 12 unless given
//     --extension=PATH,...  other builds of xprof.so, measured in the same run
//     --flags=NAME,...      xprof.flags for the automatic profiles
//     --perf=FILE           runs `perf record` on the last worker of the first set-up in --only
//     --save=FOLDER         keeps the last profile of `saved`, as FOLDER/APPLICATION.xprof

declare(strict_types=1);

namespace Benchmark\Web;

use Benchmark\Options;
use Benchmark\Statistics;
use Benchmark\Table;
use Benchmark\Target;
use Site\Application;

require dirname(__DIR__) . '/src/autoload.php';

$options = Options::parse(usualRounds: 12);
$generations = $options->number('generations') ?? 5;
$names = $options->choice('apps', array_column(Application::cases(), 'value'));
$applications = array_map(Application::from(...), $names);
[$perfFile, $saveFolder] = [$options->text('perf'), $options->text('save')];

$setups = array_column(Setup::yardsticks(), null, 'name');
foreach (Build::all($options) as $build) {
    foreach (Setup::of($build, $options->text('flags')) as $setup) {
        $setups[$setup->name . $build->suffix] = $setup;
    }
}
$chosen = $options->only === ''
    ? array_column(array_filter($setups, static fn (Setup $setup): bool => $setup->isUsual), 'name')
    : $options->choice('only', array_values(array_unique(array_column($setups, 'name'))));
$needed = $chosen;
foreach ($chosen as $name) {
    array_push($needed, $setups[$name]->base(), $setups[$name]->floor);
}
$setups = array_filter($setups, static fn (Setup $setup): bool => in_array($setup->name, $needed, true));

if ($perfFile !== null && (count($applications) > 1 || $options->only === '')) {
    throw new \RuntimeException('--perf records the first set-up of --only, and needs one application in --apps');
}
if ($saveFolder !== null && (!is_dir($saveFolder) || !isset($setups['saved']))) {
    throw new \RuntimeException('--save needs a folder that exists, and the set-up `saved`');
}

$missing = [];
foreach ($applications as $application) {
    $figures = array_map(static fn (): Figures => new Figures(), $setups);
    for ($generation = 1; $generation <= $generations; $generation++) {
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
        foreach ($trials as $name => $trial) {
            $figures[$name]->add($trial, $trials[$trial->setup->base()]);
            $trial->host->finish();
        }
    }

    $title = "$application->name, {$application->page()} ($generations generations of $options->rounds rounds)";
    $table = new Table($title, [
        'set-up             ', ' CPU ms', ' ratio', '      range', ' over floor', 'target     ', ' in sum', ' latency',
        ' PHP calls', ' builtins', ' file KB',
    ]);
    foreach ($setups as $name => $setup) {
        [$own, $floor] = [$figures[$name], $figures[$setup->floor ?? ''] ?? null];
        $ratio = Statistics::median($own->cpuRatios);
        $overFloor = $floor ? $ratio - Statistics::median($floor->cpuRatios) : null;
        $margin = $setup->targetOverFloor($application);
        $table->row(
            $name,
            sprintf('%.2f', Statistics::median($own->cpuNs) / 1e6),
            sprintf('%.3f', $ratio),
            sprintf('%.2f-%.2f', min([INF, ...$own->cpuRatios]), max([0, ...$own->cpuRatios])),
            $overFloor === null ? '' : sprintf('%+.3f', $overFloor),
            match (true) {
                $margin !== null => '+' . Target::verdict((float) $overFloor, $margin),
                $setup->target !== null => Target::verdict($ratio, $setup->target),
                default => '',
            },
            sprintf('%.3f', Statistics::median($own->totalRatios)),
            sprintf('%.3f', Statistics::median($own->latencyRatios)),
            $own->calls ? number_format($own->calls->code) : '',
            $own->calls ? number_format($own->calls->builtins) : '',
            $own->fileBytes === null ? '' : number_format($own->fileBytes / 1e3),
        );
        $proxyCalls = ($figures['floor'] ?? null)?->calls;
        if ($floor?->calls && $own->calls?->missesSome($proxyCalls ?? $floor->calls, $floor->calls)) {
            $missing[] = "$application->name, $name";
        }
    }
}

if ($missing) {
    throw new \RuntimeException('xprof saw fewer calls than the floor in: ' . implode('; ', $missing));
}
