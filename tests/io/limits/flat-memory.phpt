--TEST--
A long recording does not grow with its statements, whatever objects PHP gives their ids to
--EXTENSIONS--
pdo
pdo_sqlite
sqlite3
--INI--
xprof.max_memory=1M
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$databases = [new PDO('sqlite::memory:'), new SQLite3(':memory:')];
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_SAMPLE);
for ($i = 0; $i < 4000; $i++) {
    $statement = $databases[$i % 2]->prepare('SELECT ?, ?, ?, ?, ?');
    for ($number = 1; $number <= 5; $number++) {
        $statement->bindValue($number, 1);
    }
    $statement->execute();
    unset($statement);
}
$profile = xprof_stop();
show_backtraces($profile);
echo implode("\n", preg_grep('/max_memory/', $profile->meta()['notes']));
?>
--EXPECT--
sql::SELECT ?, ?, ?, ?, ? 4000
