--TEST--
The profile can be stopped and another started inside a statement
--EXTENSIONS--
sqlite3
--FILE--
<?php
require __DIR__ . '/../io.inc';

function restart(): void
{
    show_io(xprof_stop());
    xprof_enable(XPROF_FLAGS_IO);
}

$db = new SQLite3(':memory:');
$db->createFunction('restart', 'restart');
xprof_enable(XPROF_FLAGS_IO);
$db->exec('SELECT restart()');
$db->exec('SELECT 2');
show(xprof_disable());
?>
--EXPECT--
SQLite3::exec==>sql::SELECT restart() 1
sql::SELECT restart()==>restart 1
SQLite3::exec==>sql::SELECT ? 1
main() 1
main()==>SQLite3::exec 1
