--TEST--
mysqli's values are compared however they are bound
--EXTENSIONS--
mysqlnd
mysqli
--SKIPIF--
<?php require __DIR__ . '/../needs-mysql.inc'; ?>
--FILE--
<?php
require __DIR__ . '/repeats.inc';

$db = mysql();
$once = $variable = null;
show_repeats([
    'in the text' => fn ($i) => mysqli_query($db, "SELECT $i"),
    'as an array' => fn ($i) => ($statement = $db->prepare('SELECT ?'))->execute([$i]) && $statement->get_result(),
    'by reference' => function ($i) use ($db, &$once, &$variable) {
        if ($i === 1) {
            mysqli_stmt_bind_param($once = $db->prepare('SELECT ?'), 'i', $variable);
        }
        $variable = $i % 2;
        $once->execute();
        $once->get_result();
    },
    'new connections' => fn () => mysql()->query('SELECT 1'),
    'other databases' => fn () => [$db->select_db('information_schema'), $db->query('SELECT 1')],
]);
?>
--EXPECT--
in the text: 11 per row
as an array: 11 per row
by reference: 10 duplicate
new connections: neither
other databases: neither
