--TEST--
The root is the nearest folder with vendor/, else the script's; paths outside it stay absolute
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$script = '<?php xprof_enable(1); require __DIR__ . "/near.php"; require dirname(__DIR__, 2) . "/far.php";
    echo implode("\n", preg_grep("/run_init/", array_keys(xprof_disable()))), "\n";';
$top = scratch([
    'app/vendor/autoload.php' => '', 'app/bin/run.php' => $script, 'app/bin/near.php' => '', 'far.php' => '',
    'plain/bin/run.php' => $script, 'plain/bin/near.php' => '',
]);
foreach ([[[], 'app'], [[], 'plain'], [["xprof.root=$top/app/.."], 'app'], [["xprof.root=$top/ap"], 'app']] as [$ini, $name]) {
    echo str_replace($top, '/TOP', output_of(php_command($ini, "$top/$name/bin/run.php")));
}
?>
--EXPECT--
main()==>run_init::bin/near.php
main()==>run_init::/TOP/far.php
main()==>run_init::near.php
main()==>run_init::/TOP/far.php
main()==>run_init::app/bin/near.php
main()==>run_init::far.php
main()==>run_init::/TOP/app/bin/near.php
main()==>run_init::/TOP/far.php
