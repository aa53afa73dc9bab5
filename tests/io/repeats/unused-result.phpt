--TEST--
A statement counts though its result is not used, for which SQLite3 returns false
--EXTENSIONS--
sqlite3
--FILE--
<?php
require __DIR__ . '/repeats.inc';

$db = new SQLite3(':memory:');
$db->exec('CREATE TABLE t (a)');
show_repeats([
    'one row each' => function ($i) use ($db) {
        $db->query("DELETE FROM t WHERE a = $i");
    },
    'read again after a write' => function ($i) use ($db) {
        $db->query('UPDATE t SET a = a + 1');
        return $db->querySingle('SELECT a FROM t');
    },
]);
?>
--EXPECT--
one row each: 11 per row
read again after a write: neither
