--TEST--
xprof_auto_start() leaves the program's own profile alone
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
var_dump(job());
show(xprof_disable());
show_saved($folder);
?>
--EXPECT--
NULL
job==>leaf 1
main() 1
main()==>job 1
no profile
