--TEST--
A long run keeps few spans: the long calls, the loops joined, and every collection with its callers
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';


function first() { leaf(); }
function second() { leaf(); }
function noise() { for ($i = 0; $i < 2000; $i++) { first(); second(); } }
function loop() { for ($i = 0; $i < 30000; $i++) { leaf(); } }
function collect() { $cycle = new stdClass(); $cycle->self = $cycle; unset($cycle); gc_collect_cycles(); }

xprof_enable(XPROF_FLAGS_TIMELINE | XPROF_FLAGS_GC);
for ($round = 0; $round < 10; $round++) {
    noise();
    collect();
    loop();
    usleep(2000);
}
$profile = xprof_stop();
$calls = $open = [];
foreach ($profile->spans() as $span) {
    $open[$span['depth']] = $span['name'];
    $key = ($open[$span['depth'] - 1] ?? '') . " > {$span['name']}";
    $calls[$key] = ($calls[$key] ?? 0) + $span['calls'];
}
var_dump(count($profile->spans()) <= 8192 + 30, $calls['loop > leaf'] > 290000);
echo "{$calls['main() > usleep']} {$calls['collect > gc_collect_cycles']} {$calls['gc_collect_cycles > {gc}']}\n";
var_dump($profile->timeline()['complete_from'] > 0 && $profile->timeline()['complete_from'] <= 2000);
?>
--EXPECT--
bool(true)
bool(true)
10 10 10
bool(true)
