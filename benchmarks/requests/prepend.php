<?php

// Runs before each request, under every set-up. It starts the profiler that php.ini names, and stops it after the
// application's own shutdown functions. With the header X-Count-Calls it also reports how many calls were seen.

declare(strict_types=1);

namespace Benchmark\Web;

use Xprof\Profile;

(static function (): void {
    $profiler = get_cfg_var('bench.profiler');
    $counts = isset($_SERVER['HTTP_X_COUNT_CALLS']);

    $stop = static function () use ($profiler, $counts): void {
        $result = match ($profiler) {
            'floor' => $counts ? floor_calls() : null,
            'tideways', 'tideways-cpu' => tideways_xhprof_disable(),
            'xprof', 'xprof-cpu' => $counts ? xprof_stop() : xprof_disable(),
            'automatic' => $counts ? xprof_snapshot() : null,
            default => null,
        };
        if ($counts) {
            require dirname(__DIR__) . '/src/autoload.php';
            Report::write(match (true) {
                $result instanceof Profile => Calls::inProfile($result),
                $result === null => throw new \RuntimeException('nothing was recorded'),
                $profiler === 'floor' => Calls::ofFloor($result),
                default => Calls::inEdges($result),
            });
        }
    };
    register_shutdown_function(static fn () => register_shutdown_function($stop));

    // The applications draw lots for chores. With one seed, every request makes the same calls.
    mt_srand(1);

    match ($profiler) {
        'floor' => $counts ? floor_count() : null,
        'tideways' => tideways_xhprof_enable(),
        'tideways-cpu' => tideways_xhprof_enable(TIDEWAYS_XHPROF_FLAGS_CPU | TIDEWAYS_XHPROF_FLAGS_MEMORY),
        'xprof' => xprof_enable(),
        'xprof-cpu' => xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY),
        default => null,
    };
})();
