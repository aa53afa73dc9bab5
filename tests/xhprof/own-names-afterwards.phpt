--TEST--
xprof_enable() after xhprof_enable() has xprof's names again
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$folder = scratch(['lib/part.php' => '<?php leaf();']);
ini_set('xprof.root', $folder);
xhprof_enable();
require "$folder/lib/part.php";
xhprof_disable();
xprof_enable();
require "$folder/lib/part.php";
show(xprof_disable());
?>
--EXPECT--
main() 1
main()==>load::lib/part.php 1
main()==>run_init::lib/part.php 1
run_init::lib/part.php==>leaf 1
