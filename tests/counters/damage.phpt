--TEST--
Torn, cut, deleted, locked or replaced counters harm no request, and the rest stay readable
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';
require __DIR__ . '/records.inc';

$folder = Counters\folder_in($profiles = scratch());
// The hour may turn while this runs.
$logs = array_map(fn ($hours) => "$folder/" . (intdiv(time(), 3600) + $hours) . '-0.log', [0, 1]);
$good = Counters\record('a', Counters\figures([500]), time() * 1000000);
foreach ([
    'torn' => fn ($log) => file_put_contents($log, $good . substr($good, 0, -3) . $good . substr($good, 0, 5)),
    'emptied' => fn ($log) => touch($log),
    'locked' => fn ($log) => flock($GLOBALS['held'][] = fopen($log, 'a'), LOCK_EX),
    'a FIFO' => fn ($log) => exec('mkfifo ' . escapeshellarg($log)),
    'a link' => fn ($log) => symlink("$profiles/target", $log),
] as $case => $damage) {
    remove_tree("$profiles/.counters");
    Counters\folder_in($profiles);
    array_map($damage, $logs);
    echo "$case: ";
    Counters\run_jobs($profiles, 3);
    Counters\show($profiles);
}
remove_tree("$profiles/.counters");
symlink($elsewhere = scratch(), "$profiles/.counters");
Counters\run_jobs($profiles);
var_dump(file_exists("$profiles/target"), count(scandir($elsewhere)));

unlink("$profiles/.counters");
echo php(["xprof.output_dir=$profiles", 'xprof.request_rate=1000000000'], 'foreach (["a", "b"] as $job) {
    xprof_auto_start($job); exec("rm -rf " . escapeshellarg(ini_get("xprof.output_dir") . "/.counters")); xprof_auto_save(); }');
Counters\show($profiles);
?>
--EXPECTF--
torn: {"a":4,"job":3}
emptied: {"job":3}
locked: {"job":3}
a FIFO: xprof: cannot write the counters in %s
[]
a link: xprof: cannot write the counters in %s
[]
xprof: cannot write the counters in %s/.counters: it is a link or a file; remove that
bool(false)
int(2)
{"b":1}
