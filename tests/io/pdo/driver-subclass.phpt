--TEST--
PDO::connect() and the drivers' own subclasses have frames
--EXTENSIONS--
pdo
pdo_sqlite
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(PHP_VERSION_ID < 80400, 'needs PHP 8.4');
?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = PDO::connect('sqlite::memory:');
xprof_enable(XPROF_FLAGS_IO);
$db->query('SELECT 1 AS [one]');
show_io(xprof_stop());
echo $db::class, "\n";
?>
--EXPECT--
PDO::query==>sql::SELECT ? AS [one] 1
Pdo\Sqlite
