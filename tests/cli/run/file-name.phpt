--TEST--
Without -o the profile gets a fresh name after the script, and never a reserved one
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach (['import.php', 'import.php', 'xprof-auto.php', '-x y.php'] as $script) {
    file_put_contents("./$script", '<?php chdir("/");');
    xprof('run', '--', $script);
}
echo preg_replace('/\d+/', 'N', implode("\n", glob('*.xprof'))), "\n";
?>
--EXPECT--
import-N.xprof
import-N.xprof
run-xprof-auto-N.xprof
x-y-N.xprof
