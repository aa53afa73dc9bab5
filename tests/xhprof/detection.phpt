--TEST--
Clients find the extension, its functions, its constants and its setting
--INI--
xprof.xhprof_compat=1
xhprof.output_dir=/runs
--FILE--
<?php
var_dump(extension_loaded('xhprof'), version_compare(phpversion('xhprof'), '2.3', '>='));
var_dump(array_diff(['xhprof_enable', 'xhprof_disable'], get_extension_funcs('xhprof')));
var_dump(XHPROF_FLAGS_NO_BUILTINS, XHPROF_FLAGS_CPU, XHPROF_FLAGS_MEMORY);
var_dump(ini_set('xhprof.output_dir', '/other'), ini_get('xhprof.output_dir'));
?>
--EXPECT--
bool(true)
bool(true)
array(0) {
}
int(1)
int(2)
int(4)
string(5) "/runs"
string(6) "/other"
