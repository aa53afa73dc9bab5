--TEST--
A bad setting gives one warning that names it, and the default applies
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$settings = ['hook=fast', 'clock=sundial', 'pin_cpu=2', 'max_depth=0', 'max_nodes=1e3', 'max_memory=12X'];
foreach ($settings as $setting) {
    echo trim(php(["xprof.$setting"], 'echo ini_get("xprof.' . strtok($setting, '=') . '");')), "\n";
}
var_dump(ini_set('xprof.max_depth', '-1'), ini_get('xprof.max_depth'), ini_set('xprof.clock', 'monotonic'));
?>
--EXPECTF--
Warning: xprof.hook must be auto, proxy, observer or off in Unknown on line 0
auto
Warning: xprof.clock must be auto, tsc or monotonic in Unknown on line 0
auto
Warning: xprof.pin_cpu must be auto, 0 or 1 in Unknown on line 0
auto
Warning: xprof.max_depth must be a whole number from 1 to 1000000000 in Unknown on line 0
10000
Warning: xprof.max_nodes must be a whole number from 1 to 1000000000 in Unknown on line 0
500000
Warning: xprof.max_memory must be a size of at least 16K, such as 512M in Unknown on line 0
512M

Warning: xprof.max_depth must be a whole number from 1 to 1000000000 in %s on line %d
bool(false)
string(5) "10000"
bool(false)
