--TEST--
Where PHP's own options cannot be read, the script still gets the extension
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php var_dump(xprof_enabled(), php_ini_loaded_file());');
// With open_basedir there is no /proc, as on macOS.
$allowed = implode(PATH_SEPARATOR, [getcwd(), dirname(XPROF, 2), dirname(xprof_library())]);
$command = php_command(["open_basedir=$allowed"], XPROF, 'run', '-q', '-o', 'p.xprof', 'app.php');
echo (new Process($command, ['XPROF_EXTENSION' => xprof_library()]))->finish();
?>
--EXPECT--
bool(true)
bool(false)
! Saved p.xprof
