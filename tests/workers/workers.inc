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
