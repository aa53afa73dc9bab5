--TEST--
A script cannot change where profiles go, what is pruned or the key
--FILE--
<?php
$names = ['auto_start', 'output_dir', 'output_file', 'max_files', 'max_bytes', 'trigger_key', 'xhprof_compat', 'flags',
    'ignored_functions', 'labels', 'request_rate', 'min_duration_ms', 'output_format'];
foreach ($names as $name) {
    echo ini_set("xprof.$name", ini_get("xprof.$name")) === false ? '' : "$name\n";
}
?>
--EXPECT--
flags
ignored_functions
labels
request_rate
min_duration_ms
output_format
