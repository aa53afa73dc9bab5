--TEST--
Random statements: what SQLite takes for a value is in no profile, and a query builder's names all are
--EXTENSIONS--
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
$byHand = [
    'statement' => [
        'SELECT {term} FROM {table} WHERE {condition}{tail}',
        'SELECT {term}, {term} AS {name} FROM {table} JOIN u ON {condition}{tail}',
        'UPDATE {table} SET [a] = {term}, b = {term} WHERE {condition}',
        'DELETE FROM {table} WHERE {condition} RETURNING {term}',
        'INSERT INTO {table} ({name}, b) VALUES ({term}, {term}), ({term}, {term})',
        // With a quoted table, only a second use tells a string from a query builder's column.
        'SELECT * FROM "t" WHERE {name} {compares} OR a {operator} ' . "\"$m\"",
        'PRAGMA{space}{schema}{pragma}{gap}={gap}{marker}',
        'PRAGMA{space}{schema}{pragma}({marker})',
        'ATTACH {database}{term} AS other KEY {term}',
        'VACUUM {main}INTO{space}{term}',
        'CREATE TABLE made ({name} DEFAULT{space}{marker}, c)',
    ],
    'condition' => [
        '{term} {operator} {term}', '{term} {compares}', '{term} {compares}', '({condition} OR {condition})',
        'NOT {condition}', '{term} IN ({term}, {term})', '{term} BETWEEN {term} AND {term}',
    ],
    'term' => [
        '{marker}', '{marker}', "\"$m\"", "\"$m\"", 'a', '"a"', '1', "''", '?', 'lower({term})', '{term} || {term}',
        '(SELECT {term})', 'CASE WHEN {term} {compares} THEN {term} END',
    ],
    'marker' => ["'$m'", "\"$m\"", $m, "`$m`", "[$m]", "\"$m \"\" -- \"", "'\" /* $m'"],
    'name' => ['a', '"a"', '[a]', "\"$m\""],
    'table' => ['t', 'main.t', '`t`', '[t]'],
    'compares' => ['= ?', "= ''", '> 1', 'IS NULL', 'IN (?)', 'LIKE :b'],
    'operator' => ['=', '<>', '>=', 'LIKE', 'NOT LIKE', 'GLOB', 'IS', 'IS NOT', 'IS DISTINCT FROM'],
    'tail' => ['', ' ORDER BY {term}', ' GROUP BY {term} HAVING {condition}', ' LIMIT {term}'],
    'pragma' => ['key', 'rekey', '"key"', '[hexkey]', 'cipher_salt', 'KEY'],
    'schema' => ['', '', 'main.', '"main".', 'main . ', "'main'."],
    'database' => ['', 'DATABASE '],
    'main' => ['', 'main ', '"main" '],
    'space' => [' ', "\n", '/**/', " -- a\n"],
    'gap' => ['', '{space}'],
];
$built = [
    'statement' => [
        'select * from "t" where {condition}{tail}',
        'select "t"."a", "u"."c" as "d" from "t" inner join "u" on "t"."b" = "u"."c" where {condition}{tail}',
        'update "t" set "a" = ?, "b" = ? where {condition}',
        'delete from "t" where {condition}',
        'insert into "t" ("a", "b") values (?, ?), (?, ?)',
    ],
    'condition' => [
        '{column} = ?', '{column} in (1, 2)', '{column} is not null', '{column} not like ?', '{column} between ? and ?',
        '({condition} or {condition})', '{condition} and {condition}', 'exists (select * from "u" where "c" >= ?)',
    ],
    'column' => ['"a"', '"b"', '"t"."a"'],
    'tail' => ['', ' order by {column} desc limit 1', ' group by {column} having {column} > ?'],
];

function database(): SQLite3
{
    $db = new SQLite3(':memory:');
    $db->exec('CREATE TABLE t (a, b); CREATE TABLE u (c)');
    return $db;
}

/** Whether SQLite makes a string of the marker: in its bytecode, as a pragma's argument, or as a column's default. */
function is_value(SQLite3 $db, string $sql): bool
{
    $strings = [];
    if (str_starts_with($sql, 'CREATE')) {
        $db = database();
        $strings = @$db->exec("$sql; INSERT INTO made (c) VALUES (1)") ? [$db->querySingle('SELECT * FROM made')] : [];
    } else {
        $db->setAuthorizer(function ($action, $name, $argument) use (&$strings) {
            $strings[] = $action === SQLite3::PRAGMA ? $argument : '';
            return SQLite3::OK;
        });
        for ($code = @$db->query("EXPLAIN $sql"); $code && $step = $code->fetchArray();) {
            $strings[] = $step['opcode'] === 'String8' ? $step['p4'] : '';
        }
    }
    return str_contains(implode(' ', $strings), MARKER);
}

// Nothing may run: ATTACH and VACUUM would make files.
$refusing = database();
$refusing->setAuthorizer(fn () => SQLite3::DENY);
$name = function (string $sql) use ($refusing): string {
    preg_match('/^sql::(.*)/m', profile_of(fn () => @$refusing->exec(str_replace('VACUUM', 'EXPLAIN VACUUM', $sql))), $match);
    return $match[1];
};

$judge = database();
$values = $statements = 0;
for_each_seed(3000, function () use ($byHand, $judge, $name, &$values, &$statements) {
    $sql = expand('{statement}', $byHand);
    $statements++;
    // An alias is a name, even where the same word is also a value.
    if (str_contains($sql, 'AS "' . MARKER) || !is_value($judge, $sql)) {
        return null;
    }
    $values++;
    return str_contains($name($sql), MARKER) ? "$sql\n  is named {$name($sql)}" : null;
});
echo 'a third or more have the marker as a value: ', var_export($values > $statements / 3, true), "\n";

for_each_seed(300, function () use ($built, $judge, $name) {
    $sql = expand('{statement}', $built);
    $quoted = fn (string $text) => preg_match_all('/"\w+"/', $text, $matches) ? $matches[0] : [];
    return $judge->prepare($sql) && $quoted($name($sql)) === $quoted($sql) ? null : "$sql\n  is named {$name($sql)}";
});
?>
--EXPECT--
a third or more have the marker as a value: true
