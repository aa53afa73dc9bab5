--TEST--
xprof.ignored_functions takes names and prefixes
--INI--
xprof.output_dir=profiles
xprof.ignored_functions="wrap, inner_*"
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

function wrap() { inner_one(); }
function inner_one() { kept(); }
function kept() { leaf(); }

enter_scratch();
xprof_auto_start();
wrap();
show(Xprof\Profile::load(xprof_auto_save())->edges());
?>
--EXPECT--
kept==>leaf 1
main() 1
main()==>kept 1
