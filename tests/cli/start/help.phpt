--TEST--
Each command has help with an example, which fits 80 columns and needs no extension
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$help = fn (string ...$words) => (new Process([PHP_BINARY, '-n', XPROF, ...$words], ['COLUMNS' => '80']))->finish();
preg_match_all('/^  (\w+)  /m', $help('--help')->out, $commands);
echo implode(' ', array_intersect(['run', 'top', 'show', 'diff', 'check', 'merge', 'convert', 'push'], $commands[1]));
foreach ($commands[1] as $name) {
    $process = $help($name, '--help');
    $isGood = $process->status === 0 && preg_match("/^Examples\n  xprof $name\b/m", $process->out)
        && !preg_match('/^(?!  (xprof|php) ).{81}/m', $process->out);
    echo $isGood ? '' : $process;
}
echo "\n", $help()->status, ' ', $help('help', 'top')->out === $help('top', '-h')->out ? 'same' : 'different', "\n";
?>
--EXPECT--
run top show diff check merge convert push
2 same
