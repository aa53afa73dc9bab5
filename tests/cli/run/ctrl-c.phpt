--TEST--
Ctrl-C reaches the script once
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); skip_if(!is_executable('/usr/bin/setsid'), 'needs setsid'); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php pcntl_async_signals(true); $count = 0;
    pcntl_signal(SIGINT, function () use (&$count) { $count++; });
    for (print "ready\n"; $count === 0;) usleep(1000);
    usleep(300000);
    echo "\n$count interrupt\n";');
$command = ['/usr/bin/setsid', '--ctty', ...xprof_command(['run', '-q', '-o', 'p.xprof', 'app.php'])];
$process = proc_open($command, [['pty'], ['pty'], ['pty']], $pipes, getcwd());
fgets($pipes[1]);
fwrite($pipes[0], "\x03");
echo str_replace(["\r", "^C"], '', @stream_get_contents($pipes[1])), proc_close($process), "\n";
?>
--EXPECT--
1 interrupt
Saved p.xprof
0
