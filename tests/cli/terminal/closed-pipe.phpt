--TEST--
A reader that has gone ends the command quietly, and a full disk does not
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!file_exists('/dev/full'), 'needs /dev/full'); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$command = xprof_command(['top', shop()]);
[$reader, $writer] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
fclose($reader);
foreach ([$writer, fopen('/dev/full', 'w')] as $output) {
    $process = proc_open($command, [1 => $output, 2 => ['pipe', 'w']], $pipes, getcwd());
    echo preg_replace('/: \w+ of \d+ bytes.*=28/', ':', stream_get_contents($pipes[2])), proc_close($process), "\n";
}
?>
--EXPECT--
141
xprof: cannot write the output: No space left on device
2
