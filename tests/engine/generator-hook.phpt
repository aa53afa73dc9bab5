--TEST--
A get hook that yields frees its object as it does without a profile
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_VERSION_ID < 80400, 'needs property hooks');
?>
--FILE--
<?php
class Rows
{
    public iterable $all { get { yield 1; } }
    public function __destruct() { echo 'freed '; }
}
function read() { $rows = new Rows(); foreach ($rows->all as $_) { } }
function read_at_once() { foreach ((new Rows())->all as $_) { } }

read();
read_at_once();
xprof_enable();
read();
read_at_once();
xprof_disable();
read();
echo "end\n";
?>
--EXPECT--
freed freed freed freed freed end
