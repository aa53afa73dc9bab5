--TEST--
A file of a known format that cannot be read is named for what it is
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$profile = Xprof\Profile::load(sample_path('timeline'));
$samples = ['1700000000.100000' => 'main()==>a'];
$files = [
    ...array_map($profile->export(...), ['pprof', 'speedscope', 'chrome', 'callgrind', 'dot']),
    gzencode("[events]\n0 1 0 0\n0 0 5 0\n[functions]\nindex.php\n"),
    '[{"name":"a","ph":"B","ts":0}]',
    "Version: 3.2.0\nFile format: 4\nTRACE START [2026-01-01 00:00:00.000000]\n",
    "{main};a 120\n",
    "file-format: BlackfireProbe\ncost-dimensions: wt\n\nmain()//1 5\n",
    "0 usleep <internal>:-1\n1 <main> /app/a.php:1\n\n",
    serialize($samples),
    json_encode($samples),
    "\x28\xB5\x2F\xFD\0",
];
foreach ($files as $bytes) {
    attempt(fn () => load($bytes));
}
?>
--EXPECTF--
%s: it is a pprof profile, which xprof does not read
%s: it is a speedscope file, which xprof does not read
%s: it is a Chrome trace, which xprof does not read
%s: it is a callgrind file, and xprof reads only those that Xdebug writes
%s: it is a Graphviz graph, which xprof does not read
%s: it is an SPX report, which xprof does not read
%s: it is a Chrome trace, which xprof does not read
%s: it is an Xdebug trace, which xprof does not read; record with xdebug.mode=profile
%s: it is an Xdebug flame graph trace, which xprof does not read; record with xdebug.mode=profile
%s: it is a Blackfire profile, which xprof does not read
%s: it is phpspy's raw output; put it through stackcollapse-phpspy.pl first
%s: it is the output of xhprof_sample_disable(), which xprof does not read
%s: it is the output of xhprof_sample_disable(), which xprof does not read
%s: it is compressed with zstd; unpack it first
