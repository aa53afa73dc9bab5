--TEST--
A signal that the process was told to ignore stays ignored
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$launcher = ['sh', '-c', 'trap "" INT; exec "$@"', 'sh'];
interrupt(2, ['xprof.auto_start=1'], 'echo "ready\n"; fgets(STDIN); leaf();', launcher: $launcher);
?>
--EXPECT--
exit status 0
saved: leaf 1
