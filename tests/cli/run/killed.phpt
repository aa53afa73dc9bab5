--TEST--
When no profile was saved, run says so, and does not show an earlier one
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php exec("kill -KILL " . getmypid()); sleep(100);');
echo xprof('run', '-o', shop(), 'app.php');
?>
--EXPECT--
! xprof: no profile was saved (shop.xprof is from before): signal 9 killed the script first
(signal 9)
