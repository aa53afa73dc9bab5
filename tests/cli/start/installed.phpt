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
$count = fn (string $path) => preg_match('/^GET/', $out = output_of(php_command([], $path, 'top', shop()))) ? "works\n" : $out;
echo $count('link'), $count('usr/bin/xprof');
symlink(dirname(XPROF, 2) . '/cli', 'usr/share/xprof/cli');
echo $count('usr/bin/xprof');
?>
--EXPECT--
works
xprof: its cli/ folder is missing; link to bin/xprof rather than copying it, or install again
(status 2)
works
