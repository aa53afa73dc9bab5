--TEST--
A signal reaches a loop that the JIT has compiled
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$settings = with_opcache('opcache.jit=tracing', 'opcache.jit_buffer_size=16M', 'xprof.auto_start=1');
interrupt(15, $settings, 'leaf(); for ($i = 0; true; $i++) { if ($i === 100000) echo "ready\n"; }');
?>
--EXPECT--
ended by signal 15
saved: leaf 1; A signal ended the script.
