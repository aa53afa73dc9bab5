--TEST--
Away from a safe point a copy of the process saves, and its crash is harmless; the host never catches SIGSEGV
--EXTENSIONS--
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(!is_file('/proc/thread-self/children'), 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

const SEGV = 11;

function catches_segv(int $pid): bool
{
    preg_match('/^SigCgt:\s+\w*(\w{4})$/m', file_get_contents("/proc/$pid/status"), $mask);
    return (bool) (hexdec($mask[1]) >> (SEGV - 1) & 1);
}

function await_sleep(int $pid): void
{
    while (!preg_match('/\) [SZ] /', file_get_contents("/proc/$pid/stat"))) {
        usleep(1000);
    }
}

/** The folder is missing and the log is a pipe that nobody reads, so whoever saves gets stuck there. */
function terminate(string $code, Closure $then): void
{
    $folder = scratch(['job.php' => "<?php echo \"ready\n\"; $code"]);
    posix_mkfifo("$folder/log", 0600);
    $settings = ['xprof.auto_start=1', "xprof.output_dir=$folder/missing/folder", "error_log=$folder/log"];
    $process = proc_open(php_command($settings, "$folder/job.php"), [1 => ['pipe', 'w']], $pipes);
    $pid = proc_get_status($process)['pid'];
    fgets($pipes[1]);
    // A sanitizer has a handler from the start.
    $caught = catches_segv($pid);
    $then($pid, function () use ($pid, $caught) {
        echo catches_segv($pid) === $caught ? '' : "It has taken over SIGSEGV.\n";
    }, "$folder/log");
    echo 'ended by ', proc_close($process), "\n";
}

terminate('sleep(100);', function (int $pid, Closure $check) {
    await_sleep($pid);
    posix_kill($pid, 15);
    while (!$copy = (int) file_get_contents("/proc/$pid/task/$pid/children")) {
        usleep(1000);
    }
    await_sleep($copy);
    $check();
    posix_kill($copy, SEGV);
});
terminate('while (true);', function (int $pid, Closure $check, string $log) {
    posix_kill($pid, 15);
    await_sleep($pid);
    $check();
    echo file_get_contents($log);
});
?>
--EXPECTF--
ended by 15
[%s] xprof: cannot save %s
ended by 15
