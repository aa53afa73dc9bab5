--TEST--
A profile loads from a pipe, whose size is not known beforehand
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(!function_exists('posix_mkfifo'), 'needs posix');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$folder = scratch();
chain(5000)->save("$folder/file");
posix_mkfifo("$folder/pipe", 0600);
$writer = proc_open(['sh', '-c', 'cat file >pipe'], [], $pipes, $folder);
var_dump(count(Xprof\Profile::load("$folder/pipe")->nodes()), proc_close($writer));
?>
--EXPECT--
int(5001)
int(0)
