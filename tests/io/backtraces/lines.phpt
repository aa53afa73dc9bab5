--TEST--
A statement has a backtrace for each way that it was reached, which survives saving and merging
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

function find(PDO $db): void
{
    $statement = $db->prepare('SELECT name FROM users');
    $statement->execute(); // execute
    $statement->fetchAll();
}

function walk(PDO $db, int $depth): void
{
    $db->exec('SELECT 1'); // exec
    $depth && walk($db, $depth - 1); // recursion
}

function rows(PDO $db): Generator
{
    yield $db->exec('SELECT id FROM users'); // generator
}

function pages(PDO $db): Generator
{
    yield from rows($db); // delegation
    yield 0;
}

$db = sqlite();
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_OVERHEAD);
for ($i = 0; $i < 3; $i++) {
    find($db); // loop
}
array_map(find(...), [$db]); // callback
walk($db, 5); // walk
[...pages($db)]; // spread
(new Fiber(find(...)))->start($db); // fiber
eval("\n\n" . '$db->exec("VACUUM");'); // eval
$db->prepare('SELECT 1 WHERE 0');
$profile = xprof_stop();
show_backtraces($profile);

$rows = [...$profile->backtraces()];
echo $rows[0]['frames'][0]['function'], ' ', json_encode($rows[0]['frames'][0]['own']), "\n";
$parts = array_sum(array_column(array_slice($rows, 0, 2), 'wt'));
var_dump($parts > 0 && $parts <= $profile->functions()['sql::SELECT name FROM users']['wt']);

$profile->save($path = tempnam(sys_get_temp_dir(), 'xprof'));
$loaded = Xprof\Profile::load($path);
unlink($path);
var_dump([...$loaded->backtraces()] === $rows);
echo implode(' ', array_column([...Xprof\Profile::merge([$profile, $loaded])->backtraces()], 'ct')), "\n";
?>
--EXPECT--
sql::SELECT name FROM users 3 from execute < loop
sql::SELECT name FROM users 1 from execute < callback
sql::SELECT ? 1 from exec < walk
sql::SELECT ? 5 from exec < recursion < walk
sql::SELECT id FROM users 1 from generator < delegation < spread
sql::SELECT name FROM users 1 from execute < fiber
sql::VACUUM 1 from eval < eval
find true
bool(true)
bool(true)
6 2 2 10 2 2 2
