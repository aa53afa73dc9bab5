--TEST--
A store that does not answer is given up after the timeout
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

echo push(fn () => null, ['--to', 'xhgui', '--timeout', '1', '--retries', '0', 'URL', shop()]);
?>
--EXPECT--
Pushed 0 profiles, 1 failed
! xprof: shop.xprof: cannot reach the store: no answer within 1 s; check the URL, and that the store is up
(1)
