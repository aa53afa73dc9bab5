--TEST--
Profiles that something else has removed no longer count
--INI--
xprof.output_dir=profiles
xprof.max_files=2
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
$first = job();
unlink(job());
job();
var_dump(file_exists($first), count(names_in($folder)));
?>
--EXPECT--
bool(true)
int(2)
