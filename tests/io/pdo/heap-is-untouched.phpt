--TEST--
Naming statements leaves nothing on the Zend heap
--EXTENSIONS--
pdo
pdo_sqlite
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_MEMORY);
for ($i = 0; $i < 100; $i++) {
    $db->exec("SELECT 1 AS column$i");
}
$edges = xprof_disable();
var_dump(count(preg_grep('/==>sql::/', array_keys($edges))), $edges['main()==>PDO::exec']['mu']);
?>
--EXPECT--
int(100)
int(0)
