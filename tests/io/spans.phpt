--TEST--
Of a statement's spans only its executions have calls, and not its preparing or fetching
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_TIMELINE);
$statement = $db->prepare('SELECT * FROM users');
$statement->execute();
$statement->fetchAll();
foreach (xprof_stop()->spans() as $span) {
    echo $span['kind'] === 'sql' ? $span['calls'] : '';
}
?>
--EXPECT--
010
