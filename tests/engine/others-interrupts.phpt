--TEST--
An interrupt that xprof did not raise does what it does without xprof
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

// The signal comes while echo waits for the pipe. pcntl raises the interrupt, which the VM answers only once signals
// are no longer asynchronous. At an interrupt of xprof's, no handler would run then.
const SCRIPT = '
    pcntl_signal(SIGTERM, fn () => print("handler, "));
    $filler = str_repeat(" ", 1 << 20);
    pcntl_async_signals(true);
    echo "ready\n";
    echo $filler;
    pcntl_async_signals(false);
    for ($i = 0; $i < 2; $i++);
    echo "end";';

function output_with(array $command): string
{
    $process = proc_open($command, [1 => ['pipe', 'w']], $pipes);
    $pid = proc_get_status($process)['pid'];
    fgets($pipes[1]);
    while (!preg_match('/\) [SZ] /', file_get_contents("/proc/$pid/stat"))) {
        usleep(1000);
    }
    proc_terminate($process);
    return trim(stream_get_contents($pipes[1])) . "\n";
}

$settings = is_file(ini_get('extension_dir') . '/pcntl.so') ? ['extension=pcntl'] : [];
$idle = php_command($settings, '-r', SCRIPT);
echo 'without xprof: ', output_with(str_replace('extension=' . xprof_library(), 'precision=14', $idle));
echo 'idle: ', output_with($idle);
$sampled = 'xprof_enable(XPROF_FLAGS_SAMPLE, ["interval_us" => 200]); usleep(20000); xprof_stop(); usleep(1);';
echo 'after sampling: ', output_with(php_command($settings, '-r', $sampled . SCRIPT));
?>
--EXPECT--
without xprof: handler, end
idle: handler, end
after sampling: handler, end
