<?php

// How far xprof's figures are from those of an unprofiled run: the shares of self time, and the time of main().
//
// The reference is extensions/truth.c, and workers take turns as in the `requests` suite. `worst` is the largest error
// in one function's share, in points. `misplaced` is the percentage of all time that is on a wrong function, and
// `noise` is the same for the reference against a second copy of itself. The `-raw` set-ups lack NO_OVERHEAD.
//
// CPU time is compared, as other processes hardly disturb it; without `cpu` in --flags it is wall time. The reference
// charges compiling, collections and statements to the caller, so those frames are moved there, and all top-level code
// is one function, {file}. The freeing of a function's variables counts for the function, as with a stopwatch around
// the call. The observer cannot see that, so under it a caller has too much where its callee has too little.
//
// It takes --apps, --workloads, --only, --rounds, --flags and --extension. --worst=N lists the largest errors.

declare(strict_types=1);

namespace Benchmark\Accuracy;

use Benchmark\Options;
use Benchmark\Statistics;
use Benchmark\Table;
use Benchmark\Target;
use Benchmark\Web\Build;
use Benchmark\Web\Turns;
use Site\Application;
use Site\Site;

require dirname(__DIR__) . '/src/autoload.php';

// In percentage points; in points over the noise; in percent.
[$worstLimit, $misplacedLimit, $mainLimit] = [1.5, 3, 7];
// More noise than this would hide the errors, and let any set-up meet the second target.
$noiseLimit = 12;

$options = Options::parse();
$options->choice('apps', array_column(Application::cases(), 'value'));
$names = [...$options->items('workloads'), ...$options->items('apps')] ?: ['parser', 'twig', 'laravel', 'mediawiki'];
$flags = strtoupper($options->text('flags') ?? 'cpu,memory,stacks');
$listed = $options->number('worst');

// Each set-up is its lines of php.ini. Those of xprof that subtract their overhead have targets.
$truth = ['extension="' . Site::provided('XPROF_BENCH_LIBRARIES') . '/truth.so"', "bench.flags=\"$flags\""];
$setups = ['unprofiled' => [], 'reference' => $truth, 'noise' => $truth];
$hasTargets = [];
$chosen = $options->choice('only', ['proxy', 'proxy-raw', 'observer', 'observer-raw']);
foreach (Build::all($options) as $build) {
    foreach ($chosen as $name) {
        $subtracts = !str_ends_with($name, '-raw');
        if ($subtracts && !$build->defines('XPROF_FLAGS_NO_OVERHEAD')) {
            echo "$name$build->suffix is left out: that build has no XPROF_FLAGS_NO_OVERHEAD\n";
            continue;
        }
        $hasTargets[$name . $build->suffix] = $subtracts;
        $setups[$name . $build->suffix] = [
            "extension=\"$build->library\"",
            'xprof.hook=' . basename($name, '-raw'),
            'bench.flags="' . $flags . ($subtracts ? ',NO_OVERHEAD' : '') . '"',
        ];
    }
}

foreach ($names as $programName) {
    $program = new Program($programName);
    $rounds = $options->number('rounds') ?? $program->usualRounds();
    $series = [];
    foreach ($setups as $name => $settings) {
        $series[$name] = new Series($program->host($name, $settings), $program);
    }
    Turns::take($programName, $rounds, array_map(static fn (Series $one) => $one->measure(...), $series));
    array_map(static fn (Series $one) => $one->host->finish(), $series);

    ['unprofiled' => $plain, 'reference' => $reference] = $series;
    $time = sprintf('%.1f ms of CPU time', Statistics::median($plain->cpuUs) / 1e3);
    $table = new Table("$programName, $time ($rounds rounds)", [
        'set-up         ', ' worst', 'target    ', ' misplaced', ' over noise', 'target   ',
        ' main() wall', ' main() CPU', ' % off', 'target',
    ]);
    $noise = new Errors($reference->shares(), $series['noise']->shares());
    $table->row('noise', sprintf('%.2f', $noise->worst()), '', sprintf('%.1f', $noise->misplaced()));
    $isClear = $noise->misplaced() <= $noiseLimit;
    $errors = [];
    foreach ($hasTargets as $name => $isJudged) {
        $own = $series[$name];
        $error = $errors[$name] = new Errors($reference->shares(), $own->shares());
        $overNoise = $error->misplaced() - $noise->misplaced();
        $wall = Statistics::medianRatio($own->wallUs, $plain->wallUs);
        $cpu = $own->cpuUs ? Statistics::medianRatio($own->cpuUs, $plain->cpuUs) : null;
        $percentOff = 100 * (($cpu ?? $wall) - 1);
        $table->row(
            $name,
            sprintf('%.2f', $error->worst()),
            $isJudged ? Target::verdict($error->worst(), $worstLimit) : '',
            sprintf('%.1f', $error->misplaced()),
            sprintf('%+.1f', $overNoise),
            $isJudged ? ($isClear ? Target::verdict($overNoise, $misplacedLimit) : 'too noisy') : '',
            sprintf('%.3f', $wall),
            $cpu === null ? '' : sprintf('%.3f', $cpu),
            sprintf('%+.1f', $percentOff),
            $isJudged ? Target::verdict(abs($percentOff), $mainLimit) : '',
        );
    }
    foreach ($listed === null ? [] : $errors as $name => $error) {
        $error->printLargest("$programName, $name: the largest errors", (int) $listed, $series[$name]->calls);
    }
}
