--TEST--
prepend.php does nothing without the extension
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$prepend = 'auto_prepend_file=' . dirname(__DIR__, 3) . '/prepend.php';
$folder = scratch(['script.php' => '<?php var_dump(extension_loaded("xprof"), count(get_included_files()));']);
echo output_of([PHP_BINARY, '-n', '-d', $prepend, "$folder/script.php"]);
?>
--EXPECT--
bool(false)
int(2)
