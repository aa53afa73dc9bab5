--TEST--
A busy store is tried again, up to the limit, and a broken one is given up
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

array_map(shop(...), ['spool/1.xprof', 'spool/2.xprof', 'spool/3.xprof', 'spool/4.xprof', 'spool/5.xprof']);
$requests = 0;
$store = function (object $request) use (&$requests) {
    return ++$requests === 3 ? xhgui($request) : [503, "Busy\e[2J", 'Retry-After: 0'];
};
echo push($store, ['--to', 'xhgui', '--retries', '2', '--remove', 'URL', 'spool']), "$requests requests\n", spool();
?>
--EXPECT--
Pushed and removed 1 profile, 3 failed, 1 not tried
! xprof: spool/2.xprof: the store answered 503 (3 attempts): Busy\x1b[2J
! xprof: spool/3.xprof: the store answered 503 (3 attempts): Busy\x1b[2J
! xprof: spool/4.xprof: the store answered 503 (3 attempts): Busy\x1b[2J
(1)
12 requests
2.xprof 3.xprof 4.xprof 5.xprof
