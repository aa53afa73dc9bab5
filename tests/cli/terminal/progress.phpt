--TEST--
Slow work gets a progress line on a terminal, which is cleared again
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$code = 'require "' . dirname(XPROF, 2) . '/cli/autoload.php";
    $progress = new Xprof\Cli\Terminal\Progress(Xprof\Cli\Terminal\Console::standard()->err, "Reading", 2);
    usleep(310000);
    $progress->advance();
    $progress->clear();';
$piped = new Process(php_command([], '-r', $code));
echo json_encode(on_terminal(php_command([], '-r', $code))), "\n", json_encode((string) $piped->finish()), "\n";
?>
--EXPECT--
"\rReading: 1 of 2\r\u001b[K"
""
