--TEST--
The command works through a link, and with its parts under share/
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

mkdir('usr/bin', 0777, true);
mkdir('usr/share/xprof', 0777, true);
copy(XPROF, 'usr/bin/xprof');
symlink(realpath(XPROF), 'link');
$version = fn (string $path) => preg_replace('/ \d.*/', '', (new Process(php_command([], $path, '--version')))->finish());
echo $version('link'), $version('usr/bin/xprof');
symlink(dirname(XPROF, 2) . '/cli', 'usr/share/xprof/cli');
echo $version('usr/bin/xprof');
?>
--EXPECT--
xprof
! xprof: its cli/ folder is missing; link to bin/xprof rather than copying it, or install again
(2)
xprof
