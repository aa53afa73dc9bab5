--TEST--
A port in use and a path that is no directory are named
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

shop('dir/shop.xprof');
$server = new Served('dir');
echo xprof('serve', '--port', explode(':', $server->address)[1], 'dir');
echo xprof('serve', 'dir/shop.xprof'), xprof('serve', 'nowhere');
?>
--EXPECTF--
! xprof: cannot listen on port %d: Address already in use; choose another --port
(2)
! xprof: dir/shop.xprof is not a directory; for one profile, use `xprof report`
(2)
! xprof: nowhere is not a directory; name the one that holds the profiles
(2)
