--TEST--
The summary says how the run ended and what was taken out of its times, where that is news
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$cases = [
    ['ending' => 'normal', 'status' => 200],
    ['ending' => 'normal', 'status' => 0],
    ['ending' => 'normal', 'status' => 404],
    ['ending' => 'timeout', 'status' => 500],
    ['flags' => XPROF_FLAGS_NO_OVERHEAD, 'duration' => 120_000_000, 'overhead' => 20_000_000],
];
foreach ($cases as $meta) {
    echo strstr(xprof('summary', profile('p.xprof', ['f' => ['wt' => 100000]], $meta))->out, "\n\n", true), "\n\n";
}
?>
--EXPECT--
100 ms, 2 calls

100 ms, 2 calls

100 ms, 2 calls
Status 404.

100 ms, 2 calls
Timed out, status 500.

100 ms, 2 calls
120 ms elapsed; times leave out 20.0 ms of xprof's own work.
