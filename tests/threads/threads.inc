<?php

/** Serves each piece of code in a thread of its own, and prints every distinct line with the times it was output. */
function run_threads(int $requests, string ...$programs): void
{
    $ini = tempnam(sys_get_temp_dir(), 'xprof-threads-');
    file_put_contents($ini, 'extension="' . getenv('XPROF_TEST_EXTENSION') . "\"\n");
    $scripts = [];
    foreach ($programs as $program) {
        $scripts[] = $script = tempnam(sys_get_temp_dir(), 'xprof-threads-');
        file_put_contents($script, "<?php\n$program");
    }

    $command = [getenv('XPROF_TEST_THREAD_HOST'), $ini, $requests, ...$scripts];
    exec(implode(' ', array_map('escapeshellarg', $command)) . ' 2>&1', $lines, $status);
    array_map('unlink', [$ini, ...$scripts]);

    foreach (array_count_values($lines) as $line => $times) {
        echo "$times x $line\n";
    }
    echo "exit status $status\n";
}
