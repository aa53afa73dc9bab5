--TEST--
Without xprof.xhprof_compat nothing of xhprof is there
--FILE--
<?php
var_dump(extension_loaded('xhprof'), function_exists('xhprof_enable'), defined('XHPROF_FLAGS_CPU'), ini_get('xhprof.output_dir'));
?>
--EXPECT--
bool(false)
bool(false)
bool(false)
bool(false)
