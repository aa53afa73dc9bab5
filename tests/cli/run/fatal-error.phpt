--TEST--
A script that dies still leaves a profile, and its status
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php function fail() { throw new Exception(); } fail();');
echo xprof('run', '-o', 'p.xprof', 'app.php')->status, ' ', Xprof\Profile::load('p.xprof')->functions()['fail']['ct'];
?>
--EXPECT--
255 1
