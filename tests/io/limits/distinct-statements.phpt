--TEST--
After 1000 distinct statements new ones share a name, and known ones keep theirs
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO);
foreach ([...range(1, 1005), 1] as $i) {
    $db->exec("SELECT 1 AS column$i");
}
$profile = xprof_stop();
$functions = $profile->functions();
echo count(preg_grep('/^sql::/', array_keys($functions))), "\n";
echo $functions['sql::{other statements}']['ct'], ' ', $functions['sql::SELECT ? AS column1']['ct'], "\n";
echo implode("\n", $profile->meta()['notes']), "\n";
?>
--EXPECT--
1001
5 2
{other statements} stands for those that came after the first 1000 distinct ones.
