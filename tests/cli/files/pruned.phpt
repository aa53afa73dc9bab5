--TEST--
A file that a server removes from a directory while it is being read is passed over
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

require dirname(XPROF, 2) . '/cli/autoload.php';

array_map(shop(...), ['spool/1.xprof', 'spool/2.xprof', 'spool/3.xprof']);
$files = Xprof\Cli\Loader::files(['spool']);
unlink('spool/2.xprof');
$err = Xprof\Cli\Terminal\Console::standard()->err;
echo implode(' ', array_keys(iterator_to_array((new Xprof\Cli\Loader(['spool'], $err))->each($files)))), "\n";
?>
--EXPECT--
spool/1.xprof spool/3.xprof
