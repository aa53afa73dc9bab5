--TEST--
There is no detail with the setting off, without builtins, or for an ignored builtin
--EXTENSIONS--
pdo
pdo_sqlite
--INI--
xprof.xhprof_compat=1
xhprof.collect_additional_info=1
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
foreach ([['0', 0, []], ['1', XHPROF_FLAGS_NO_BUILTINS, []], ['1', 0, ['PDO::exec']]] as [$setting, $flags, $ignored]) {
    ini_set('xhprof.collect_additional_info', $setting);
    xhprof_enable($flags, ['ignored_functions' => $ignored]);
    $db->exec('SELECT 1');
    echo '[', implode(preg_grep('/PDO|SELECT/', array_keys(xhprof_disable()))), "]\n";
}
?>
--EXPECT--
[main()==>PDO::exec]
[]
[]
