--TEST--
A builtin that computes on does not keep the process alive, and is named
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
$script = scratch(['job.php' => '<?php echo "ready\n"; hash_pbkdf2("sha256", "a", "b", 2000000000);']);
$command = php_command(['xprof.auto_start=1', "xprof.output_dir=$folder"], "$script/job.php");
$process = proc_open($command, [1 => ['pipe', 'w']], $pipes);
$pid = proc_get_status($process)['pid'];
fgets($pipes[1]);
$user_ticks = fn () => (int) explode(' ', strrchr(file_get_contents("/proc/$pid/stat"), ')'))[12];
for ($until = $user_ticks() + 3; $user_ticks() < $until;) {
    usleep(5000);
}
proc_terminate($process);
var_dump(proc_close($process));
$stack = profiles_in($folder)[0]->meta()['open_stack'];
var_dump($stack['frames'][0]['name'], $stack['waiting']);
?>
--EXPECT--
int(15)
string(11) "hash_pbkdf2"
bool(false)
