--TEST--
Without pcntl, Ctrl-C ends xprof at once and still leaves the profile that it named
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); skip_if(!is_executable('/usr/bin/setsid'), 'needs setsid'); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php function work() { for (print "ready\n";;) usleep(1000); } work();');
$xprof = xprof_command(['run', 'app.php'], ['disable_functions=pcntl_exec,pcntl_signal,pcntl_fork']);
// The shell keeps the terminal open, as a user's does, until it is given a line.
$command = ['/usr/bin/setsid', '--ctty', 'sh', '-c', 'trap : INT; "$@"; echo "status $?"; read line', 'sh', ...$xprof];
$process = proc_open($command, [['pty'], ['pty'], ['pty']], $pipes, getcwd(), ['COLUMNS' => 200] + getenv());
preg_match('/will be (\S+\.xprof)/', fgets($pipes[1]), $promised);
fgets($pipes[1]);
fwrite($pipes[0], "\x03");
echo strstr(rtrim(fgets($pipes[1])), 'status'), "\n";
while (!file_exists($promised[1])) {
    usleep(2000);
}
fwrite($pipes[0], "\n");
proc_close($process);
echo xprof_json('show', 'work', $promised[1])['function']['ct'], " call\n";
?>
--EXPECT--
status 130
1 call
