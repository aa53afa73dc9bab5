--TEST--
ignored_functions applies to statements
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO, ['ignored_functions' => ['sql::PRAGMA*', 'PDO::exec']]);
$db->exec('PRAGMA user_version');
$db->exec('SELECT 1');
show_io(xprof_stop());
?>
--EXPECT--
main()==>sql::SELECT ? 1
