--TEST--
The profile is saved in every format when memory is exhausted
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$fill = 'leaf(); for ($i = 0; true; $i++) { $kept[$i >> 6][] = str_repeat("x", $i % 3000); }';
$settings = ['xprof.auto_start=1', 'display_errors=0', 'memory_limit=4M'];
show_saved(run_saving($settings, $fill));
foreach (['xhprof', 'pprof', 'speedscope', 'folded', 'callgrind', 'dot'] as $format) {
    ob_start();
    $folder = run_saving([...$settings, "xprof.output_format=$format"], $fill);
    $output = trim(ob_get_clean());
    echo "$format $output ", count(array_filter(glob("$folder/*"), 'filesize')), "\n";
}
?>
--EXPECT--
(status 255)
saved: leaf 1; The script ran out of memory (memory_limit).
xhprof (status 255) 1
pprof (status 255) 1
speedscope (status 255) 1
folded (status 255) 1
callgrind (status 255) 1
dot (status 255) 1
