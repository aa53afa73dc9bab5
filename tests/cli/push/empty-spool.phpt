--TEST--
An empty spool is no error
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

mkdir('spool');
echo push(xhgui(...), ['--to', 'xhgui', '--remove', 'URL', 'spool']);
?>
--EXPECT--
Pushed and removed 0 profiles
