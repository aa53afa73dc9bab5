<?php

require_once __DIR__ . '/../automatic/automatic.inc';

use Xprof\Profile;

/** Runs a worker made of the stand-ins in runtimes/, with xprof.auto_start, and returns its profiles. */
function run_worker(string $runtime, string $code, array $settings = [], array $environment = []): array
{
    $load = 'require ' . var_export(__DIR__ . "/runtimes/$runtime.php", true) . ';';
    return profiles_in(run_saving(['xprof.auto_start=1', ...$settings], "$load $code", $environment));
}

function describe(Profile $profile): string
{
    $meta = $profile->meta();
    return implode(' ', array_filter([
        $meta['type'],
        $meta['type'] === 'web' && !str_contains($meta['subject'], 'script.php') ? $meta['subject'] : null,
        $meta['labels']['route'] ?? null,
        $meta['status'],
        $meta['failed'] ? "failed ({$meta['ending']})" : null,
        isset($meta['labels']['trace_id']) ? "trace {$meta['labels']['trace_id']}" : null,
        ($calls = calls_to($profile->edges(), 'leaf')) ? "leaf $calls" : null,
        calls_to($profile->edges(), 'wait_for_work') ? 'WITH THE WAIT' : null,
    ]));
}

/** Prints a line for each request. The two hooks must agree. */
function show_worker(string $runtime, string $code, array $settings = [], array $environment = []): void
{
    $lines = [];
    foreach (PHP_ZTS ? ['observer'] : ['proxy', 'observer'] as $hook) {
        $profiles = run_worker($runtime, $code, ["xprof.hook=$hook", ...$settings], $environment);
        $lines[$hook] = implode("\n", array_map(describe(...), $profiles)) ?: 'no profile';
    }
    echo implode("\nbut under the observer:\n", array_unique($lines)), "\n";
}
