--TEST--
xhprof.collect_additional_info puts the statement in the builtin's name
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
xhprof_enable();
$db->query('SELECT name FROM users WHERE id = 1');
$db->query('SELECT name FROM users WHERE id = 2');
$db->prepare('SELECT ?')->execute(['secret']);
show(xhprof_disable());
?>
--EXPECT--
main() 1
main()==>PDO::prepare 1
main()==>PDO::query#SELECT name FROM users WHERE id = ? 2
main()==>PDOStatement::execute#SELECT ? 1
main()==>xhprof_disable 1
