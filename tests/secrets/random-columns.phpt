--TEST--
Random results: a string that an alias, a subquery, a view or a compound makes look like a column is in no profile
--EXTENSIONS--
pdo
pdo_sqlite
sqlite3
--INI--
pcre.jit=0
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/random.inc';

$m = MARKER;
$rules = [
    'statement' => ['{query}', '{query}', '{query}', 'WITH w AS ({query}) {query}', '{query}; {query}'],
    'query' => ['{select}', '{select}', '{select}', 'SELECT {item} FROM {source} {compound} SELECT {item} FROM {source}'],
    'select' => ['SELECT {all}{items} FROM {source}', 'SELECT {all}{items} FROM {source}', 'SELECT {items}'],
    'items' => ['{item}', '{item}, {item}', '{item},{item}, {item}', '*, {item}', '{item}, *, {item}'],
    'item' => ["\"$m\"", "\"$m\"", '"a"', '"a"', '"b" AS a', "\"$m\" AS a", "\"$m\" a", '{term}'],
    'term' => ["\"$m\" || \"a\"", "\"a\" || \"$m\"", "max(\"a\", \"$m\")", "(\"$m\")", "(SELECT \"$m\")", "'$m'", '2 * 3'],
    'source' => ['t', 't', '"t"', 'named', 'aliased', 'mixed', '({query})', 't, ({query})', 'json_each(1), t'],
    'compound' => ['UNION', 'UNION ALL', 'EXCEPT'],
    'all' => ['', '', 'DISTINCT ', 'ALL '],
];
$schema = "CREATE TABLE t (a, b); CREATE VIEW named AS SELECT \"$m\", a FROM t;
    CREATE VIEW aliased ($m, a) AS SELECT '$m', a FROM t; CREATE VIEW mixed AS SELECT \"$m\", b FROM t UNION SELECT a, b FROM t";
$sqlite = new SQLite3(':memory:');
$pdo = new PDO('sqlite::memory:', options: [PDO::ATTR_ERRMODE => PDO::ERRMODE_SILENT]);
$sqlite->exec($schema);
$pdo->exec($schema);
$ways = [$pdo->query(...), $pdo->prepare(...), $sqlite->query(...), $sqlite->prepare(...)];

$values = $named = $statements = 0;
for_each_seed(1000, function () use ($rules, $sqlite, $pdo, $ways, &$values, &$named, &$statements) {
    $sql = expand('{statement}', $rules);
    $statements++;
    $strings = '';
    for ($code = @$sqlite->query("EXPLAIN $sql"); $code && $step = $code->fetchArray();) {
        $strings .= $step['opcode'] === 'String8' ? $step['p4'] : '';
    }
    $profile = profile_of(fn () => @$ways[mt_rand(0, 3)]($sql));
    $values += $isValue = str_contains($strings, MARKER);
    $named += $isValue && preg_match('/^sql::.*"a"/m', $profile);
    // No table has such a column, so the marker is never a name, even where SQLite has no use for its value.
    return str_contains($profile, MARKER) ? "$sql\n  is in $profile" : null;
});
echo 'a third or more have the marker as a value: ', var_export($values > $statements / 3, true), "\n";
echo 'a tenth of those keep a column beside it: ', var_export($named > $values / 10, true), "\n";
?>
--EXPECT--
a third or more have the marker as a value: true
a tenth of those keep a column beside it: true
