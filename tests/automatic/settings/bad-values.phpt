--TEST--
A bad setting gives one warning with the valid values, and the default applies
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$bad = [
    'auto_start' => '2', 'flags' => 'sample,memory', 'labels' => 'team', 'request_rate' => '0',
    'min_duration_ms' => '1.5', 'output_format' => 'svg', 'max_files' => '-1', 'max_bytes' => '1T',
    'xhprof_compat' => 'auto',
];
$settings = array_map(fn ($name) => "xprof.$name=$bad[$name]", array_keys($bad));
$code = 'foreach (' . var_export(array_keys($bad), true) . ' as $name) echo "$name=", ini_get("xprof.$name"), "\n";';
echo preg_replace(['/ in Unknown on line 0/', '/^\n/m'], '', php(['display_startup_errors=1', ...$settings], $code));
?>
--EXPECTF--
Warning: xprof.xhprof_compat must be 0 or 1
Warning: xprof.auto_start must be 0 or 1
Warning: xprof.flags must be a list from no_builtins, %s (sample goes only with %s)
Warning: xprof.labels must be a list of key=value, in quotes in php.ini
Warning: xprof.request_rate must be a whole number from 1 to 1000000000
Warning: xprof.min_duration_ms must be a whole number from 0 to 1000000000
Warning: xprof.output_format must be %sspeedscope%s
Warning: xprof.max_files must be a whole number from 0 to 1000000000
Warning: xprof.max_bytes must be a size such as 1G, or 0 for no limit
auto_start=0
flags=cpu,memory,stacks,gc,io,no_overhead,timeline,framework
labels=
request_rate=1
min_duration_ms=0
output_format=xprof
max_files=1000
max_bytes=1G
xhprof_compat=0
