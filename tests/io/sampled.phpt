--TEST--
A sampled profile has each statement's exact count, time and line, also without a hook
--EXTENSIONS--
pdo
pdo_sqlite
--INI--
xprof.hook=off
--FILE--
<?php
require __DIR__ . '/io.inc';

$db = sqlite();
xprof_enable(XPROF_FLAGS_SAMPLE | XPROF_FLAGS_IO, ['interval_us' => 10_000_000]);
$statement = $db->prepare('SELECT name FROM users WHERE id = ?');
for ($id = 0; $id < 25; $id++) {
    $statement->execute([$id]); // loop
    $statement->fetchAll();
}
$db->exec('DELETE FROM users'); // once
$profile = xprof_stop();

show_backtraces($profile);
foreach ($profile->backtraces(precise: true) as ['name' => $name, 'wt' => $time]) {
    var_dump($time > 0 && $time === $profile->functions(precise: true)[$name]['wt']);
}
?>
--EXPECT--
sql::SELECT name FROM users WHERE id = ? 25 from loop
sql::DELETE FROM users 1 from once
bool(true)
bool(true)
