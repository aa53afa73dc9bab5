--TEST--
Waiting for rows that come late counts for the statement, in every way that mysqli reads them
--EXTENSIONS--
mysqlnd
mysqli
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/fetching.inc';

// The first row fills the server's buffer, so it is sent ahead of the second.
const SQL = "SELECT REPEAT('x', 100000) UNION ALL SELECT SLEEP(0.06)";
$db = mysql();

function executed(mysqli $db): mysqli_stmt
{
    $statement = $db->prepare(SQL);
    $statement->execute();
    return $statement;
}

show_ways([
    'fetch_all' => fn () => $db->query(SQL, MYSQLI_USE_RESULT)->fetch_all(),
    'foreach' => fn () => [...$db->query(SQL, MYSQLI_USE_RESULT)],
    'store_result' => fn () => $db->real_query(SQL) && $db->store_result(),
    'use_result' => fn () => mysqli_real_query($db, SQL) && mysqli_fetch_all(mysqli_use_result($db)),
    'new mysqli_result' => fn () => $db->real_query(SQL) && new mysqli_result($db),
    'next_result' => fn () => $db->multi_query('DO 1; DO SLEEP(0.06)') && $db->next_result(),
    'get_result' => fn () => executed($db)->get_result(),
    'stmt_store_result' => fn () => mysqli_stmt_store_result(executed($db)),
]);

xprof_enable(XPROF_FLAGS_IO);
$db->query('DO 1', MYSQLI_ASYNC);
$db->reap_async_query();
show_io(xprof_stop());
?>
--EXPECT--
fetch_all: 1 with the wait
foreach: 1 with the wait
store_result: 1 with the wait
use_result: 1 with the wait
new mysqli_result: 1 with the wait
next_result: 1 with the wait
get_result: 1 with the wait
stmt_store_result: 1 with the wait
mysqli::query==>sql::DO ? 1
mysqli::reap_async_query==>sql::DO ? 0
