--TEST--
Profiles that make a working store fail are set aside; those that a broken store fails on stay
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

foreach (range(1, 8) as $i) {
    shop("spool/$i.xprof", ['subject' => $i <= 4 ? 'GET /fails' : 'GET /']);
}
$push = fn (callable $store) => push($store, ['--to', 'xhgui', '--retries', '0', '--remove', 'URL', 'spool']);
echo strtok($push(fn () => [500, 'Down']), "\n"), "\n", spool();
$store = fn (object $request) => str_contains($request->body, 'fails') ? [500, 'Error'] : xhgui($request);
echo $push($store), spool();
shop('spool/9.xprof');
echo $push($store), spool();
?>
--EXPECT--
Pushed and removed 0 profiles, 6 failed, 2 not tried
1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
Pushed and removed 4 profiles, 4 failed
! xprof: spool/1.xprof: the store answered 500: Error; it was moved to spool/refused/
! xprof: spool/2.xprof: the store answered 500: Error; it was moved to spool/refused/
! xprof: spool/3.xprof: the store answered 500: Error; it was moved to spool/refused/
! xprof: spool/4.xprof: the store answered 500: Error
(1)
4.xprof refused
Pushed and removed 1 profile, 1 failed
! xprof: spool/4.xprof: the store answered 500: Error; it was moved to spool/refused/
(1)
refused
