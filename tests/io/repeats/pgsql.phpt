--TEST--
pgsql's values are compared, and a cursor is no repeat
--EXTENSIONS--
pgsql
--SKIPIF--
<?php require __DIR__ . '/../needs-pgsql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/repeats.inc';

$db = pg_connect(pgsql_settings());
pg_query($db, 'DECLARE rows CURSOR WITH HOLD FOR SELECT generate_series(1, 100)');
show_repeats([
    'by number' => fn ($i) => pg_query_params($db, 'SELECT $2::int LIMIT $1', [1, $i]),
    'pages' => fn ($i) => pg_query_params($db, 'SELECT $2::int OFFSET $1', [$i, 1]),
    'prepared' => fn ($i) => [$i === 1 && pg_prepare($db, 'one', 'SELECT $1::int'), pg_execute($db, 'one', [7])],
    'arrays' => fn ($i) => pg_query_params($db, 'SELECT 1 = ANY($1::int[])', ["{{$i},0}"]),
    'cursor' => fn () => pg_query($db, 'FETCH 5 FROM rows'),
]);
?>
--EXPECT--
by number: 11 per row
pages: neither
prepared: 11 duplicate
arrays: neither
cursor: neither
