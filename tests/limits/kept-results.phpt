--TEST--
Results that the program keeps run into memory_limit, and a shutdown function can still take one
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

foreach (['xprof_disable()', 'xprof_stop()->edges()', 'xprof_stop()->export("xprof")'] as $result) {
    echo trim(php(['memory_limit=8M', 'fatal_error_backtraces=0'], '
        function down(int $n) { $n && down($n - 1); }
        register_shutdown_function(function () {
            xprof_enable();
            var_dump(isset(xprof_disable()["main()"]), memory_get_peak_usage(true) <= 16 << 20);
        });
        for ($round = 0; $round < 4000; $round++) {
            xprof_enable();
            down(1000);
            $kept[] = ' . $result . ';
        }
    ')), "\n";
}
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%s
bool(true)
bool(true)
(status 255)
Fatal error: Allowed memory size of %d bytes exhausted%s
bool(true)
bool(true)
(status 255)
Fatal error: Allowed memory size of %d bytes exhausted%s
bool(true)
bool(true)
(status 255)
