--TEST--
meta() describes a recorded profile
--FILE--
<?php
require __DIR__ . '/build.inc';

$before = microtime(true);
xprof_enable(XPROF_FLAGS_CPU);
$meta = xprof_stop()->meta();
var_dump($meta['started_at'] >= $before - 0.001 && $meta['started_at'] <= microtime(true) + 0.001);
var_dump($meta['pid'] === getmypid(), $meta['php_version'] === PHP_VERSION, $meta['host'] === gethostname());
foreach (['flags', 'metrics', 'sampled', 'stacks', 'runs', 'notes', 'gc', 'objects'] as $key) {
    echo $key, ' ', json_encode($meta[$key]), "\n";
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
flags 2
metrics ["ct","wt","cpu"]
sampled false
stacks "estimated"
runs 1
notes []
gc null
objects []
