--TEST--
A forced hook that would miss calls warns
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

echo php(with_opcache('xprof.hook=proxy', 'opcache.jit=tracing', 'opcache.jit_buffer_size=8M'), 'echo "runs\n";');
?>
--EXPECTF--
Warning: xprof.hook=proxy %s in Unknown on line 0
runs
