--TEST--
Limits of 0 keep everything
--INI--
xprof.output_dir=profiles
xprof.max_files=0
xprof.max_bytes=0
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
for ($i = 0; $i < 1001; $i++) {
    touch("$folder/" . old_name($i));
}
job();
var_dump(count(names_in($folder)));
?>
--EXPECT--
int(1002)
