<?php

declare(strict_types=1);

namespace Benchmark\Accuracy;

use Benchmark\Profiler;
use Benchmark\Web\Report;
use Xprof\Profile;

/** Measures a stretch of a request inside the worker, in the way that php.ini says. */
final class Stopwatch
{
    /** A prime, so as not to keep step with other timers. */
    private const INTERVAL_US = 199;

    private float $wallUs;
    private float $cpuUs;

    public function __construct()
    {
        $setting = get_cfg_var('bench.flags');
        $names = is_string($setting) ? explode(',', $setting) : [];
        $flags = extension_loaded('xprof') ? Profiler::Xprof->flags($names) : null;
        [$this->wallUs, $this->cpuUs] = self::now();
        if ($flags !== null) {
            xprof_enable($flags);
        } elseif (extension_loaded('truth')) {
            truth_start(self::INTERVAL_US, in_array('CPU', $names, true));
        }
    }

    /** Leaves a Reading for the benchmark. */
    public function stop(): void
    {
        $result = extension_loaded('xprof') ? xprof_stop() : (extension_loaded('truth') ? truth_stop() : []);
        [$wallUs, $cpuUs] = self::now();
        $reading = $result instanceof Profile ? Reading::ofProfile($result) : Reading::ofSamples(
            $wallUs - $this->wallUs,
            $cpuUs - $this->cpuUs,
            $result ?? throw new \RuntimeException('nothing was recorded'),
        );
        Report::write($reading);
    }

    /** @return array{float, float} wall and CPU time, in microseconds */
    private static function now(): array
    {
        /** @var array<string, int> $usage */
        $usage = getrusage();
        $seconds = $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec'];
        return [hrtime(true) / 1e3, $seconds * 1e6 + $usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']];
    }
}
