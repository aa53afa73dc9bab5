--TEST--
A signal sent right after a fork ends the child, whether that runs PHP code or another program
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$code = '
    function end_child(int $pid, int $signal) {
        posix_kill($pid, $signal);
        pcntl_waitpid($pid, $status);
        pcntl_wifsignaled($status) && pcntl_wtermsig($status) === $signal || exit("a child survived\n");
    }
    for ($round = 0; $round < 30; $round++) {
        foreach ([fn () => sleep(5), fn () => pcntl_exec("/bin/sleep", ["5"])] as $work) {
            if (!$pid = pcntl_fork()) {
                $work();
                exit;
            }
            usleep($round % 3 * $round * 10);
            end_child($pid, $round % 2 ? SIGINT : SIGTERM);
        }
        $process = proc_open(["/bin/sleep", "5"], [], $pipes);
        proc_terminate($process);
        proc_close($process) === SIGTERM || exit("a program survived\n");
    }
    var_dump(error_reporting() !== 0);
';
foreach (['cpu', 'sample'] as $flags) {
    run_saving(['xprof.auto_start=1', "xprof.flags=$flags", 'xprof.max_files=2', ...with_posix()], $code);
}
?>
--EXPECT--
bool(true)
bool(true)
