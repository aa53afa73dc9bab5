--TEST--
A limit on the size of files logs one line, and the script succeeds
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch();
$command = php_command(['xprof.auto_start=1', "xprof.output_dir=$folder"], '-r', 'echo "ran\n";');
echo output_of(['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', ...$command]);
show_saved($folder);
?>
--EXPECTF--
ran
xprof: cannot save %s: File too large
no profile
