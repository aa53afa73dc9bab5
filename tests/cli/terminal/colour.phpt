--TEST--
Colour is for terminals only, and NO_COLOR and TERM=dumb turn it off
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$command = xprof_command(['top', shop()]);
$outputs = [
    'terminal' => on_terminal($command),
    'NO_COLOR' => on_terminal($command, environment: ['NO_COLOR' => '1']),
    'TERM=dumb' => on_terminal($command, environment: ['TERM' => 'dumb']),
    'pipe' => (string) (new Process($command))->finish(),
];
foreach ($outputs as $name => $output) {
    echo "$name: ", str_contains($output, 'in_array') ? (str_contains($output, "\e") ? 'coloured' : 'plain') : $output, "\n";
}
?>
--EXPECT--
terminal: coloured
NO_COLOR: plain
TERM=dumb: plain
pipe: plain
