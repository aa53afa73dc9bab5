--TEST--
Statements count towards xprof.max_memory, and go on running past it
--EXTENSIONS--
pdo
pdo_sqlite
--INI--
xprof.max_memory=1M
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO);
for ($i = $sum = 0; $i < 900; $i++) {
    $sum += $db->query('SELECT 1 AS ' . str_repeat('a', 2000) . $i)->fetchColumn();
}
echo $sum, "\n", implode("\n", xprof_stop()->meta()['notes']), "\n";
?>
--EXPECT--
900
Recording stopped at xprof.max_memory (1048576 bytes); {max_memory} stands for the rest.
