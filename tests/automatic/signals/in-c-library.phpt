--TEST--
A builtin that never leaves the C library still leaves a profile, with the process's own id and CPU time
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch();
// All the time goes to memcmp().
$script = scratch(['job.php' => '<?php $texts = array_fill(0, 50000, str_repeat("a", 1 << 24));
    $texts[0] .= "b"; echo "ready\n"; max($texts);']);
$command = php_command(['xprof.auto_start=1', 'xprof.flags=cpu', "xprof.output_dir=$folder"], "$script/job.php");
$process = proc_open($command, [1 => ['pipe', 'w']], $pipes);
$pid = proc_get_status($process)['pid'];
fgets($pipes[1]);
$user_ticks = fn () => (int) explode(' ', strrchr(file_get_contents("/proc/$pid/stat"), ')'))[12];
for ($until = $user_ticks() + 6; $user_ticks() < $until;) {
    usleep(5000);
}
proc_terminate($process);
var_dump(proc_close($process));
[$profile] = profiles_in($folder);
['open_stack' => $stack, 'pid' => $saved_pid] = $profile->meta();
var_dump($stack['frames'][0]['name'], $saved_pid === $pid, $profile->functions()['max']['cpu'] > 40000);
?>
--EXPECT--
int(15)
string(3) "max"
bool(true)
bool(true)
