--TEST--
A long statement is cut between tokens, and a long list does not make it long
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO);
$db->exec('SELECT 1 IN (' . implode(', ', range(1, 5000)) . ') AS short');
$db->exec('SELECT ' . str_repeat('1 AS größe, ', 1000) . '1');
$profile = xprof_stop();
[$short, $long] = array_values(preg_grep('/^sql::/', array_keys($profile->functions())));
echo $short, "\n";
var_dump(strlen($long) > 4080 && strlen($long) <= strlen('sql::') + 4096, preg_match('/(\?|AS|größe|,) ?\.\.\.$/u', $long));
echo implode("\n", $profile->meta()['notes']), "\n";
?>
--EXPECT--
sql::SELECT ? IN (?) AS short
bool(true)
int(1)
Statements and URLs were cut at 4096 bytes, so those that start alike count as one.
