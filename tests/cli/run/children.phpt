--TEST--
run --children adds up the forked and started processes, and names one that left no profile
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('child.php', '<?php function work() {} work();');
file_put_contents('app.php', '<?php
    if (pcntl_fork() === 0) { require "child.php"; register_shutdown_function("exec", "kill -KILL " . getmypid()); exit; }
    pcntl_wait($status);
    system(PHP_BINARY . " -n child.php");
    system("cd . && " . PHP_BINARY . " child.php");
    [$parent, $child] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    if (($pid = pcntl_fork()) === 0) { fwrite($child, "\n"); sleep(100); }
    fgets($parent);
    posix_kill($pid, SIGKILL);
    pcntl_wait($status);
    exit(4);');
mkdir('tmp');
$process = (new Process(xprof_command(['run', '--children', '-o', 'p.xprof', 'app.php']), ['TMPDIR' => 'tmp']))->finish();
$profile = Xprof\Profile::load('p.xprof');
echo $process->out, preg_replace('/ +/', ' ', section($process->err, 'Processes'));
var_dump($process->status, $profile->functions()['work']['ct'], $profile->meta()['runs'], glob('tmp/*'));
echo implode(' ', array_intersect($profile->meta()['note_codes'], ['children', 'process_missing'])), "\n";

echo strtok(section($process->err, 'CPU time'), "\n"), "\n";

$waiting = profile('w.xprof', ['App\run' => ['wt' => 1800], 'App\run;pcntl_waitpid' => ['wt' => 8200]]);
echo section(xprof('summary', $waiting)->out, 'Child processes');
?>
--EXPECTF--
Processes
 pid process time CPU most self time command
 %d script %s app.php
 %d child %s app.php
 %d child %s child.php
 %d child %s child.php
 %d child left no profile app.php
int(4)
int(3)
int(1)
array(0) {
}
children process_missing
CPU time, by self cost%S
Child processes
  82.0% of the time is in pcntl_waitpid, where a script waits for the processes that it has started. If those are PHP, `xprof run --children` profiles them too.
