--TEST--
run works without pcntl and posix, also when it has to load the extension
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php echo fgets(STDIN); exit(3);');
$disabled = 'disable_functions=pcntl_exec,pcntl_signal,pcntl_fork,posix_kill';
$command = [PHP_BINARY, '-n', '-d', $disabled, XPROF, 'run', '-q', '-o', 'p.xprof', 'app.php'];
echo (new Process($command, ['XPROF_EXTENSION' => xprof_library()]))->finish("input\n");
?>
--EXPECT--
input
! Saved p.xprof
(3)
