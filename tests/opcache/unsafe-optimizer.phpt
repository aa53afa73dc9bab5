--TEST--
With the optimizer's unsafe pass on, a constant is still undefined until it is declared
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
skip_if(PHP_VERSION_ID < 80200, 'both hooks change the call opcodes');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';


$script = scratch(['early.php' => '<?php printf("%s", early()); const LATE = 1; function early() { return LATE; }']);
$output = output_of(php_command(with_opcache('opcache.optimization_level=-1'), "$script/early.php"));
var_dump(str_contains($output, 'Undefined constant "LATE"'));
?>
--EXPECT--
bool(true)
