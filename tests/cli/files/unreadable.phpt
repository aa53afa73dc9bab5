--TEST--
Unreadable input gives one line that names the file, and status 2
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

mkdir('empty');
file_put_contents('cut.xprof', substr(file_get_contents(shop()), 0, 200));
echo xprof('top', 'missing.xprof'), xprof('top', 'empty');
echo preg_replace('/(cut\.xprof).*/', '$1 …', xprof('top', 'shop.xprof', 'cut.xprof'));
?>
--EXPECT--
! xprof: missing.xprof does not exist; name a profile, or a directory of them
(2)
! xprof: empty holds no *.xprof file; `xprof run` or xprof.auto_start makes them
(2)
! xprof: Cannot load cut.xprof …
(2)
