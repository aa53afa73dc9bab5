--TEST--
The leaking worker is shown with what it keeps
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$process = xprof('run', '--flags', 'heap,gc', dirname(XPROF, 2) . '/examples/leaking-worker.php');
echo preg_match('/ str_repeat +Queue.Worker::receive\n(.+\n)*.*still held/', section($process->err, 'Who held')), "\n";
echo preg_match('/^ +3,000  Queue.Job$/m', section($process->err, 'Objects alive')), "\n";
?>
--EXPECT--
1
1
