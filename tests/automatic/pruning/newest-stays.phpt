--TEST--
The profile just saved stays, even if it alone is too large or others are dated later
--INI--
xprof.output_dir=profiles
xprof.max_bytes=1
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
file_put_contents("$folder/" . old_name(1), 'x');
touch("$folder/" . old_name(1), time() + 3600);
var_dump([basename(job())] === names_in($folder));
?>
--EXPECT--
bool(true)
