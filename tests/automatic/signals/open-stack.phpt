--TEST--
A killed or replaced process leaves its profile with the open stack, and ends as it would have
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

/** The job is on line 3, and its caller on line 4. `$signal` is sent once the job sleeps. */
function end_by(string $title, string $job, string $before = '', ?int $signal = null, array $settings = []): void
{
    $folder = scratch();
    $script = scratch(['job.php' => "<?php\n$before\nfunction job() { $job\n} job();"]);
    $settings = ['xprof.auto_start=1', "xprof.output_dir=$folder", ...with_posix(), ...$settings];
    $process = proc_open(php_command($settings, "$script/job.php"), [1 => ['pipe', 'w'], ['redirect', 1]], $pipes);
    if ($signal !== null) {
        $pid = (int) fgets($pipes[1]) ?: throw new Exception('the job did not start');
        while (!preg_match('/\) [SZ] /', file_get_contents("/proc/$pid/stat"))) {
            usleep(1000);
        }
        proc_terminate($process, $signal);
    }
    echo "$title: ", stream_get_contents($pipes[1]);
    while (($status = proc_get_status($process))['running']) {
        usleep(1000);
    }
    echo $status['signaled'] ? "signal {$status['termsig']}\n" : "status {$status['exitcode']}\n";
    foreach (profiles_in($folder) as $profile) {
        $meta = $profile->meta();
        $stack = $meta['open_stack'] ?? ['frames' => [], 'signal' => null, 'waiting' => false, 'omitted' => 0];
        $frames = array_map(fn ($frame) => trim("{$frame['name']} {$frame['line']}"), $stack['frames']);
        $facts = array_filter([$meta['ending'], $stack['signal'], $stack['waiting'] ? 'waiting' : '', $stack['omitted']]);
        echo '  ', implode(' ', $facts), ': ', implode(', ', array_slice($frames, 0, 3)) ?: '-', "\n";
    }
}

const SLEEP = 'echo getmypid(), "\n"; sleep(100);';
const KILL = 'posix_kill(getmypid(), SIGKILL);';
const ASYNC = 'pcntl_async_signals(true);';

end_by('hang-up', SLEEP, signal: SIGHUP);
end_by('alarm', SLEEP, signal: SIGALRM);
end_by('sampled', SLEEP, signal: SIGTERM, settings: ['xprof.flags=sample']);
end_by('default again', SLEEP, 'pcntl_signal(SIGTERM, "strlen"); pcntl_signal(SIGTERM, SIG_DFL);', SIGTERM);
end_by('kills itself', KILL);
end_by('kills nothing', 'posix_kill(getmypid(), 0); posix_kill(0x7FFFFFF0, SIGKILL);');
end_by('job timeout', SLEEP, ASYNC . 'pcntl_signal(SIGALRM, function () { ' . KILL . ' });', SIGALRM);
$again = 'function again($signal, $info) { pcntl_signal($signal, SIG_DFL); posix_kill(getmypid(), $signal); }';
end_by('handler raises', SLEEP, ASYNC . "$again pcntl_signal(SIGTERM, 'again');", SIGTERM);
end_by('deep', 'static $depth = 0; if (++$depth < 300) { job(); } ' . KILL);
end_by('exec', 'pcntl_exec("/bin/sh", ["-c", "exit 7"]);');
end_by('failed exec', '@pcntl_exec("/");');
$short = ['xprof.min_duration_ms=1000000'];
end_by('too short', KILL, settings: $short);
end_by('kept as failed', KILL, settings: [...$short, 'xprof.keep_failed=1']);
?>
--EXPECT--
hang-up: signal 1
  signal 1 waiting: sleep, job 3, run_init::job.php 4
alarm: signal 14
  signal 14 waiting: sleep, job 3, run_init::job.php 4
sampled: signal 15
  signal 15 waiting: sleep, job 3, run_init::job.php 4
default again: signal 15
  signal 15 waiting: sleep, job 3, run_init::job.php 4
kills itself: signal 9
  signal 9: posix_kill, job 3, run_init::job.php 4
kills nothing: status 0
  normal: -
job timeout: signal 9
  signal 9 waiting: sleep, job 3, run_init::job.php 4
handler raises: signal 15
  signal 15 waiting: sleep, job 3, run_init::job.php 4
deep: signal 9
  signal 9 102: posix_kill, job 3, job 3
exec: status 7
  exec: pcntl_exec, job 3, run_init::job.php 4
failed exec: status 0
  normal: -
too short: signal 9
kept as failed: signal 9
  signal 9: posix_kill, job 3, run_init::job.php 4
