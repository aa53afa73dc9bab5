--TEST--
A batch that Messenger handles between messages is a job of its own
--FILE--
<?php
require __DIR__ . '/jobs.inc';

show_worker('messenger', '(new Symfony\Component\Messenger\Worker)->run(new ArrayObject);');
?>
--EXPECT--
job ArrayObject leaf 1
job ArrayObject (flush) leaf 1
