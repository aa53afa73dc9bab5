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
interrupt(15, $settings, '
    function free_bytes() { return opcache_get_status(false)["jit"]["buffer_free"] ?? 0; }
    function spin($before) {
        for ($i = 0; true; $i++) {
            if ($i === 100000) {
                free_bytes() < $before && leaf();
                echo "ready\n";
            }
        }
    }
    spin(free_bytes());
');
?>
--EXPECT--
ended by signal 15
saved: leaf 1; A signal ended the script.
