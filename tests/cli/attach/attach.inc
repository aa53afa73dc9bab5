<?php

require_once __DIR__ . '/../command.inc';

/** Starts a prepared script, and waits until it has printed its id. */
function worker(string $code, array $settings = []): array
{
    file_put_contents('worker.php', "<?php function ready() { echo getmypid(), \"\\n\"; }\n$code");
    $settings = [...shared('posix', 'pcntl'), 'xprof.attach=1', ...$settings];
    $streams = [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1]];
    $process = proc_open(php_command($settings, 'worker.php'), $streams, $pipes, getcwd());
    $pid = (int) ($line = fgets($pipes[1])) ?: throw new Exception("the worker did not start: $line");
    while (!preg_grep('/^xprof@/', array_map(file_get_contents(...), glob("/proc/$pid/task/*/comm")))) {
        usleep(1000);
    }
    return [(string) $pid, $pipes[0], $pipes[1], $process];
}

function await_sleep(string $pid): void
{
    while (!preg_match('/\) [SZ] /', file_get_contents("/proc/$pid/stat"))) {
        usleep(1000);
    }
}

function start_attach(string ...$arguments): Process
{
    return new Process(xprof_command(['attach', '-o', 'p.xprof', ...$arguments]));
}
