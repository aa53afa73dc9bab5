--TEST--
Only a statement whose keys change is an N+1, and only one whose answer is known is a duplicate
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/repeats.inc';

$db = sqlite();
$db->exec('CREATE TABLE log (id INTEGER)');
$run = fn (string $sql, array $values = []) => $db->prepare($sql)->execute($values);
$all = 'SELECT * FROM users WHERE';
show_repeats([
    'by id' => fn ($i) => $run("$all id = $i"),
    'by id, with a limit' => fn ($i) => $run("$all id = ? AND name > ? ORDER BY name LIMIT ? OFFSET 0", [$i, 'A', 5]),
    'by id, after a list' => fn ($i) => $run("$all name IN (?, ?, ?) AND id = ?", ['a', 'b', 'c', $i]),
    'by named id' => fn ($i) => $run("$all id = :id LIMIT :most", ['most' => 1, ':id' => $i]),
    'unequal' => fn ($i) => $run("$all id <> $i"),
    'list of one' => fn ($i) => $run("$all id IN ($i)"),
    'single inserts' => fn ($i) => $run('INSERT INTO users (id, name) VALUES (?, ?)', [$i, 'x']),
    'single updates' => fn ($i) => $run("UPDATE users SET name = 'x' WHERE id = $i"),
    'same' => fn () => $run("$all id = ?", [7]),
    'same, between other writes' => fn () => [$run("$all id = 7"), $run('DELETE FROM log')],
    'three ids' => fn ($i) => $run("$all id = ?", [$i % 3]),
    'six ids' => fn ($i) => $run("$all id = ?", [$i % 6]),
    'keyset pages' => fn ($i) => $run("$all name = ? AND id > ? ORDER BY id LIMIT 500", ['x', $i]),
    'keyset of two' => fn ($i) => $run("$all (name = ? AND id > ?) OR name > ? LIMIT 9", ["n$i", $i, "n$i"]),
    'keyset of a row' => fn ($i) => $run("$all (name, id) >= ('n$i', $i) LIMIT 9"),
    'offset pages' => fn ($i) => $run("$all name = :name LIMIT 10 OFFSET :from", ['name' => 'x', 'from' => $i]),
    'limit pages' => fn ($i) => $run("$all name = 'x' LIMIT $i, 10"),
    'ranges' => fn ($i) => $run("$all id BETWEEN $i AND {$i}0"),
    'lists' => fn ($i) => $run("$all id IN (?, ?, ?) AND name = ?", [$i, -$i, $i * 9, 'x']),
    'lists of rows' => fn ($i) => $run("$all (id, name) IN (VALUES ($i, 'a'), ($i, 'b'))"),
    'chains of OR' => fn ($i) => $run("$all id = $i OR id = {$i}0 OR id = {$i}00"),
    'bulk inserts' => fn ($i) => $run('INSERT INTO users VALUES (?, ?), (?, ?)', [$i, 'a', -$i, 'b']),
    'bulk updates' => fn ($i) => $run("UPDATE users SET name = CASE id WHEN $i THEN 'a' END WHERE id IN ($i, 0)"),
    'heartbeats' => fn ($i) => $run("UPDATE users SET name = $i WHERE id = 1"),
    'polling' => fn () => [$run("$all id = 7"), usleep(1)],
    'after a write' => fn () => [$run('SELECT count(*) FROM "users"'), $run('DELETE FROM main.users')],
    'changing answers' => fn () => $run('SELECT last_insert_rowid()'),
    'transactions' => fn ($i) => array_map($run, ['BEGIN', "SAVEPOINT s$i", "ROLLBACK TO s$i", "RELEASE s$i", 'COMMIT']),
    'new connections' => fn ($i) => [($other = sqlite())->query("$all id = $i"), $other->query("$all id = 0")],
]);
show_repeats(['nine' => fn ($i) => [$run("$all id = $i"), $run('SELECT * FROM log')]], times: 9);
show_repeats(['sampled' => fn ($i) => $run("$all id = $i")], flags: XPROF_FLAGS_SAMPLE);
show_repeats(['too many texts' => fn ($i) => $run("SELECT $i AS a$i")], times: 1100);
show_names($db->exec(...), ['SAVEPOINT sp_1', 'RELEASE SAVEPOINT "a"', 'ROLLBACK TRANSACTION TO SAVEPOINT b', 'ROLLBACK']);
?>
--EXPECT--
by id: 11 per row
by id, with a limit: 11 per row
by id, after a list: 11 per row
by named id: 11 per row
unequal: 11 per row
list of one: 11 per row
single inserts: 11 per row
single updates: 11 per row
same: 11 duplicate
same, between other writes: 11 duplicate
three ids: 9 duplicate
six ids: neither
keyset pages: neither
keyset of two: neither
keyset of a row: neither
offset pages: neither
limit pages: neither
ranges: neither
lists: neither
lists of rows: neither
chains of OR: neither
bulk inserts: neither
bulk updates: neither
heartbeats: neither
polling: neither
after a write: neither
changing answers: neither
transactions: neither
new connections: neither
nine: neither
sampled: 11 per row
too many texts: neither
SAVEPOINT ?
RELEASE SAVEPOINT ?
ROLLBACK TRANSACTION TO SAVEPOINT ?
ROLLBACK
