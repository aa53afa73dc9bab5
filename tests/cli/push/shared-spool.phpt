--TEST--
A file that another push is sending, or that was pruned meanwhile, is passed over
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

array_map(shop(...), ['spool/1.xprof', 'spool/2.xprof', 'spool/3.xprof']);
flock($other = fopen('spool/2.xprof', 're'), LOCK_EX);
$store = fn (object $request) => unlink('spool/3.xprof') ? xhgui($request) : null;
echo push($store, ['--to', 'xhgui', '--remove', 'URL', 'spool']), spool();
?>
--EXPECT--
Pushed and removed 1 profile
2.xprof
