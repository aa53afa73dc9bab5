--TEST--
Colour is for terminals only, and NO_COLOR and TERM=dumb turn it off
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$command = xprof_command(['top', shop()]);
var_dump(str_contains(on_terminal($command), "\e["));
var_dump(str_contains(on_terminal($command, environment: ['NO_COLOR' => '1']), "\e"));
var_dump(str_contains(on_terminal($command, environment: ['TERM' => 'dumb']), "\e"));
var_dump(str_contains((new Process($command))->finish(), "\e"));
?>
--EXPECT--
bool(true)
bool(false)
bool(false)
bool(false)
