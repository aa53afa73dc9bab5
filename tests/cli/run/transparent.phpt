--TEST--
The script's arguments, input, output, environment and exit status are its own
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php
    $environment = getenv();
    ksort($environment);
    echo json_encode([$argv, stream_get_contents(STDIN), $environment, get_included_files(), debug_backtrace()]);
    echo json_encode([ini_get("memory_limit"), gc_enabled(), glob("*")]);
    fwrite(STDERR, "its own error\n");
    exit(42);');
$words = ['app.php', '--help', '-o', '', '--', 'two words'];
$plain = (new Process(php_command([], ...$words)))->finish("in\0put");
$profiled = (new Process(xprof_command(['run', ...$words])))->finish("in\0put");
var_dump($profiled->out === $plain->out, str_contains($plain->out, 'two words'), $profiled->status);
echo strtok($profiled->err, "\n"), "\n";
?>
--EXPECT--
bool(true)
bool(true)
int(42)
its own error
