--TEST--
A prepared statement has its own text, also when it takes over another's object id
--EXTENSIONS--
sqlite3
--FILE--
<?php
require __DIR__ . '/../io.inc';

xprof_enable(XPROF_FLAGS_IO);
foreach (['a', 'b', 'a'] as $column) {
    $db = new SQLite3(':memory:');
    $db->prepare("SELECT :value AS $column")->execute();
    unset($db);
}
show_io(xprof_stop());
?>
--EXPECT--
SQLite3::prepare==>sql::SELECT ? AS a 0
SQLite3Stmt::execute==>sql::SELECT ? AS a 2
SQLite3::prepare==>sql::SELECT ? AS b 0
SQLite3Stmt::execute==>sql::SELECT ? AS b 1
