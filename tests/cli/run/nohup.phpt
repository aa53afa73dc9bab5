--TEST--
A signal that xprof was told to ignore is ignored by the script too
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php posix_kill(getmypid(), SIGHUP); echo "survived\n";');
$command = ['sh', '-c', 'trap "" HUP; exec "$@"', 'sh', ...xprof_command(['run', '-q', '-o', 'p.xprof', 'app.php'])];
echo (new Process($command))->finish();
?>
--EXPECT--
survived
! Saved p.xprof
