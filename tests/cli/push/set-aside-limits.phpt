--TEST--
A refused profile replaces no other, and stays if too many have been set aside or --remove is not given
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

shop('spool/1.xprof');
$push = fn (string ...$options) => push(fn () => [413, 'No'], ['--to', 'xhgui', ...$options, 'URL', 'spool']);
echo $push();
shop('spool/refused/1.xprof');
echo $push('--remove');
array_map(fn ($i) => touch("spool/refused/$i.xprof"), range(2, 1000));
echo $push('--remove'), spool();
?>
--EXPECT--
Pushed 0 profiles, 1 failed
! xprof: spool/1.xprof: the store answered 413: No
(1)
Pushed and removed 0 profiles, 1 failed
! xprof: spool/1.xprof: the store answered 413: No; it stays, and will be sent again, as it cannot be moved to spool/refused/: that has a file of the same name
(1)
Pushed and removed 0 profiles, 1 failed
! xprof: spool/1.xprof: the store answered 413: No; it stays, and will be sent again, as it cannot be moved to spool/refused/: that is full; empty it
(1)
1.xprof refused
