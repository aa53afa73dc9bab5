--TEST--
The real Excimer's collapsed stacks have the samples that Excimer itself counts for each function
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!getenv('XPROF_TEST_PEERS'), 'needs XPROF_TEST_PEERS');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

// This Excimer can crash when it is stopped during a tick, so the log is printed first.
$code = 'require $argv[1]; $peer = new ExcimerProfiler(); $peer->setPeriod(0.001); $peer->start();
    while (count($peer->getLog()) < 50) { program(); }
    $log = $peer->flush(); echo json_encode([$log->formatCollapsed(), $log->aggregateByFunction()]);';
$command = [PHP_BINARY, '-n', '-dextension=' . getenv('XPROF_TEST_PEERS') . '/excimer.so', '-r', $code];
$command = implode(' ', array_map(escapeshellarg(...), [...$command, __DIR__ . '/peers.inc']));
[$stacks, $theirs] = json_decode(exec("exec $command 2>/dev/null"), true);
$functions = load($stacks)->functions();
foreach (['program', 'walk', 'is_even', 'spin'] as $name) {
    var_dump([$functions[$name]['self_ct'], $functions[$name]['ct']] === [$theirs[$name]['self'], $theirs[$name]['inclusive']]);
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
