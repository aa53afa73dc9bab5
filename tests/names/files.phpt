--TEST--
Compiling and running a file have frames, under its real path from the root
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$root = scratch([
    'lib/a.php' => '<?php leaf(); require "b.php";',
    'lib/b.php' => '<?php leaf();',
    'config.php' => '<?php return 1;',
]);
symlink("$root/lib", "$root/link");
ini_set('xprof.root', "$root/");

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
require "$root/lib/../lib/a.php";
require "$root/link/b.php";
require_once "$root/lib/b.php";
require "$root/config.php";
@include "$root/lib/../missing.php";
$edges = xprof_disable();
show($edges);
check_sums($edges);
?>
--EXPECT--
main() 1
main()==>load::config.php 1
main()==>load::lib/a.php 1
main()==>load::lib/b.php 1
main()==>load::missing.php 1
main()==>run_init::config.php 1
main()==>run_init::lib/a.php 1
main()==>run_init::lib/b.php 1
run_init::lib/a.php==>leaf 1
run_init::lib/a.php==>load::lib/b.php 1
run_init::lib/a.php==>run_init::lib/b.php 1
run_init::lib/b.php==>leaf 2
