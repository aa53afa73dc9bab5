--TEST--
What Pyroscope gets stands for each request once, also if the spool is pruned between pushes, or a push breaks off
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

mkdir('spool');
$work = fn (int $jobs) => php(['xprof.output_dir=' . realpath('spool'), 'xprof.max_files=8', 'xprof.flags=alloc'], "
    for (\$i = 0; \$i < $jobs; \$i++) {
        xprof_auto_start('job');
        \$kept = null;
        \$kept = str_repeat('x', 1000000 + \$i);
        xprof_auto_save();
    }");
$store = new SummingPyroscope();
$push = function () use ($store) {
    push($store, ['--to', 'pyroscope', '--retries', '0', '--remove', 'URL', 'spool']);
    return round($store->sums['alloc_space'] / 1e6) . "\n";
};

echo $work(5), 'not pruned: ', $push();
echo $work(60), 'pruned: ', $push();
echo $work(40);
$last = $store->requests + 6;
$store->fault = fn (int $number) => $number > $last ? [401, 'No'] : null;
$push();
echo 'broken off: ', glob('spool/*') ? "files are left\n" : "drained\n";
$store->fault = null;
echo 'pruned again: ', $push();
?>
--EXPECT--
not pruned: 5
pruned: 65
broken off: files are left
pruned again: 105
