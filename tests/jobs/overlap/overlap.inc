<?php

require_once __DIR__ . '/../jobs.inc';

use Xprof\Profile;

/** What the counters say of each route. */
function counted_in(string $folder): string
{
    $command = php_command([], __DIR__ . '/../../../bin/xprof', 'list', '--by', 'route', '--json', $folder);
    foreach (json_decode(output_of($command), true)['groups'] as $group) {
        $lines[] = "{$group['key']} {$group['requests']}" . ($group['failed'] ? " ({$group['failed']} failed)" : '');
    }
    sort($lines);
    return 'counted: ' . implode(', ', $lines);
}

/** With its weight, its label `who`, and the calls of functions named work_*(), by their callers. */
function describe_work(Profile $profile): string
{
    $meta = $profile->meta();
    $calls = array_map(fn ($edge) => $edge['ct'], $profile->edges());
    $names = preg_grep('/==>work_/', array_keys($calls));
    sort($names);
    $work = array_map(fn ($name) => preg_replace('/\{closure.*\}/', '{}', $name) . " $calls[$name]", $names);
    return describe($profile) . " x{$meta['weight']} " . ($meta['labels']['who'] ?? '-')
        . rtrim(': ' . implode(', ', $work)) . implode('', preg_filter('/^/', ' NOTE ', $meta['note_codes']));
}

/** Prints what the code prints, its profiles and its counters. The two hooks must agree. */
function show_overlap(string $code, array $settings = []): void
{
    $functions = 'function work_a() {} function work_b() {} function work_c() {}';
    foreach (PHP_ZTS ? ['observer'] : ['proxy', 'observer'] as $hook) {
        $folder = scratch();
        $output = php(["xprof.output_dir=$folder", "xprof.hook=$hook", ...$settings], "$functions $code");
        $lines = array_map(describe_work(...), profiles_in($folder));
        $results[] = $output . implode("\n", [...$lines, counted_in($folder)]);
    }
    echo implode("\nbut under the observer:\n", array_unique($results)), "\n";
}
