<?php

// How long the command takes to answer, start-up included, on the call tree of the parser workload.

declare(strict_types=1);

namespace Benchmark;

require __DIR__ . '/src/autoload.php';

$seconds = static function (string ...$command): float {
    $start = hrtime(true);
    $process = proc_open(array_values($command), [1 => ['null']], $pipes);
    if ($process === false || proc_close($process) !== 0) {
        throw new \RuntimeException(implode(' ', $command) . ' failed');
    }
    return (hrtime(true) - $start) / 1e9;
};

$options = Options::parse();
$file = (string) tempnam(sys_get_temp_dir(), 'xprof');
register_shutdown_function(unlink(...), $file);
$record = '$work = require $argv[1];
    xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY | XPROF_FLAGS_STACKS);
    $work();
    $profile = xprof_stop();
    $profile->save($argv[2]);
    echo number_format(count($profile->nodes()));';
$recorder = [PHP_BINARY, '-d', 'extension=' . getenv('XPROF_TEST_EXTENSION'), '-r', $record];
$workload = __DIR__ . '/workloads/parser.php';
$nodes = shell_exec(implode(' ', array_map(escapeshellarg(...), [...$recorder, $workload, $file])));

$xprof = dirname(__DIR__) . '/bin/xprof';
$rows = [
    'php, doing nothing' => [['-r', ''], null],
    'xprof top' => [[$xprof, 'top', $file], 0.3],
    'xprof summary' => [[$xprof, 'summary', $file], null],
    'xprof show' => [[$xprof, 'show', 'main()', $file], null],
    'xprof diff' => [[$xprof, 'diff', $file, $file], null],
];
$times = [];
for ($round = 0; $round < $options->rounds; $round++) {
    foreach ($rows as $name => [$arguments]) {
        $times[$name][] = $seconds(PHP_BINARY, ...$arguments);
    }
}

$table = new Table("A profile of $nodes nodes (median of $options->rounds rounds)", [
    'command           ', ' seconds', ' over php', 'target',
]);
$floor = Statistics::median($times['php, doing nothing'] ?? []);
foreach ($times as $name => $rounds) {
    $median = Statistics::median($rounds);
    $limit = $rows[$name][1];
    $verdict = $limit === null ? '' : Target::verdict($median, $limit);
    $table->row($name, sprintf('%.3f', $median), sprintf('%.1f', $median / $floor), $verdict);
}
