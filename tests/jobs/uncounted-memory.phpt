--TEST--
Without counters, the profiles alone show which job makes the worker grow
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/jobs.inc';

$folder = run_saving(['xprof.counters_days=0'], <<<'PHP'
    foreach ([1, 3] as $mib) {
        xprof_auto_start('large');
        strlen(str_repeat('x', 20 << 20 | $mib));
        xprof_auto_save();
        xprof_auto_start('leaks');
        $kept[] = str_repeat('x', $mib << 20);
        xprof_auto_save();
    }
    xprof_auto_start('frees');
    $kept = null;
    xprof_auto_save();
    PHP);
$list = fn (string ...$options) => output_of(
    php_command([], __DIR__ . '/../../bin/xprof', 'list', '--by', 'route', $folder, ...$options),
    ['COLUMNS' => '200'],
);
$groups = array_column(json_decode($list('--json'), true)['groups'], null, 'key');
ksort($groups);
foreach ($groups as $route => ['peak' => $peak, 'left' => $left]) {
    printf("%s: peak %d, left %d\n", $route, $peak >> 20, round($left / (1 << 20)));
}
echo preg_replace('/ +/', ' ', implode("\n", preg_grep('/left|leaks/', explode("\n", $list()))));
?>
--EXPECTF--
frees: peak 4, left -4
large: peak 20, left 0
leaks: peak 2, left 2
 total %s peak left route
 %s 2.%d MiB 2.0%d MiB leaks
