--TEST--
run names the function to blame, says where the profile is, and what to type next
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php namespace App; function work() { usleep(30000); } work();');
symlink(realpath(XPROF), 'xprof');
$process = (new Process(php_command([], 'xprof', 'run', '-o', 'my run.xprof', 'app.php'), ['PATH' => '.']))->finish();
echo preg_match('/^Wall time.*\n.*\n.* usleep$/m', $process->err), preg_match('/ usleep +App.work$/m', $process->err), "\n";
echo section($process->err, 'Saved');
?>
--EXPECT--
11
Saved my run.xprof. Next:
  xprof show usleep 'my run.xprof'
  xprof report -o 'my run.html' 'my run.xprof'
