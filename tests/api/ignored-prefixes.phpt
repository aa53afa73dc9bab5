--TEST--
Ignored names match by prefix and in any case, and only for one profile
--FILE--
<?php
require __DIR__ . '/../show.inc';

class Plumbing { public static function a() { self::b(); } public static function b() { leaf(); } }
function helper() { leaf(); }
function helper_too() { leaf(); }
function work() { Plumbing::a(); helper(); helper_too(); }

xprof_enable(0, ['ignored_functions' => ['Plumbing::*', '\HELPER', 'main()']]);
work();
show(xprof_disable());
xprof_enable(0, ['ignored_functions' => ['*']]);
work();
show(xprof_disable());
xprof_enable();
helper();
show(xprof_disable());
?>
--EXPECT--
helper_too==>leaf 1
main() 1
main()==>work 1
work==>helper_too 1
work==>leaf 2
main() 1
helper==>leaf 1
main() 1
main()==>helper 1
