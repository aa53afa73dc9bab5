--TEST--
A relative folder stays where it was when the script's first request began, for profiles and counters
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
xprof_auto_start();
chdir('/');
var_dump(dirname(xprof_auto_save()) === $folder, dirname(job()) === $folder);
echo array_sum(array_map(fn ($sum) => array_sum($sum['buckets']), Xprof\Profile::counters(glob("$folder/.counters/*"), fn () => '')['sums']));
?>
--EXPECT--
bool(true)
bool(true)
2
