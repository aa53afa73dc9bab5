--TEST--
A name that is taken is not overwritten
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

touch('app.php');
$command = ['sh', '-c', 'echo precious > app-$$.xprof && exec "$@"', 'sh', ...xprof_command(['run', '-q', 'app.php'])];
echo preg_replace('/\d+-/', 'N-', (new Process($command))->finish());
echo implode(' ', array_map(fn ($file) => substr(file_get_contents($file), 0, 8), glob('*.xprof'))), "\n";
?>
--EXPECT--
! Saved app-N-2.xprof
{"format precious
