--TEST--
Pruning leaves other users' profiles alone
--EXTENSIONS--
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(posix_geteuid() !== 0, 'needs root');
?>
--INI--
xprof.output_dir=profiles
xprof.max_files=1
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
touch($foreign = "$folder/" . old_name(1), 1);
chown($foreign, 65534);
job();
job();
var_dump(file_exists($foreign), count(names_in($folder)));
?>
--EXPECT--
bool(true)
int(2)
