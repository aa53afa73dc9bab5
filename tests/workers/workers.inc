<?php

require __DIR__ . '/../automatic/automatic.inc';

/** A line for each profile: what it is, how it ended, and which of the cases it has. */
function show_cases(string $folder): void
{
    foreach (profiles_in($folder) as $profile) {
        $meta = $profile->meta();
        $functions = $profile->functions();
        $waits = array_sum(array_column(array_intersect_key($functions, ['sleep' => 0, 'usleep' => 0]), 'ct'));
        echo implode(' ', array_filter([
            $meta['type'],
            $meta['type'] === 'web' ? $meta['subject'] : null,
            $meta['labels']['route'] ?? null,
            $meta['status'],
            $meta['failed'] ? 'failed' : null,
            implode(' ', preg_filter('/^Workers.Work::(\w+)$/', '[$1]', array_keys($functions))),
            $waits ? "sleeps $waits" : null,
        ])), "\n";
    }
}

function start(string $script, string $folder, string ...$settings)
{
    $settings = ['extension=' . xprof_library(), 'xprof.auto_start=1', "xprof.output_dir=$folder", ...$settings];
    $command = [getenv('TEST_PHP_EXECUTABLE'), ...preg_filter('/^/', '-d', $settings), ...explode(' ', $script)];
    $scanned = ['PHP_INI_SCAN_DIR' => PHP_CONFIG_FILE_SCAN_DIR];
    return proc_open($command, [], $pipes, getenv('XPROF_TEST_WORKERS'), $scanned + getenv());
}
