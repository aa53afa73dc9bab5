--TEST--
Wrong arguments and objects that were never constructed throw what they always do
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

function attempt(): array
{
    $calls = [
        fn () => sqlite()->query(),
        fn () => sqlite()->query([]),
        fn () => sqlite()->exec(''),
        fn () => (new ReflectionClass(PDO::class))->newInstanceWithoutConstructor()->query('SELECT 1'),
        fn () => (new PDOStatement())->execute(),
        fn () => new PDO(),
        fn () => new PDO('none:'),
    ];
    $errors = [];
    foreach ($calls as $call) {
        try {
            $call();
        } catch (Throwable $error) {
            $errors[] = $error->getMessage();
        }
    }
    return $errors;
}

$unprofiled = attempt();
xprof_enable(XPROF_FLAGS_IO);
var_dump(count($unprofiled), attempt() === $unprofiled);
?>
--EXPECT--
int(7)
bool(true)
