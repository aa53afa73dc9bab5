--TEST--
The calls that MediaWiki and Moodle make: by name, ignoring call_user_func
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

$options = ['ignored_functions' => ['call_user_func', 'call_user_func_array']];
[$enable, $disable, $call] = ['xhprof_enable', 'xhprof_disable', 'call_user_func_array'];
call_user_func_array($enable, [XHPROF_FLAGS_CPU | XHPROF_FLAGS_MEMORY, $options]);
$call('leaf', []);
show($call($disable, []));
?>
--EXPECT--
main() 1
main()==>leaf 1
main()==>xhprof_disable 1
