<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Site;

/** One way to serve requests: which extension PHP loads, and what it records. */
final class Setup
{
    /**
     * @param list<string> $settings the lines of php.ini
     * @param string $profiler what benchmarks/requests/prepend.php starts and stops
     * @param ?string $hook xprof's, if that is loaded
     * @param ?float $target the most CPU time that it should take, over an unprofiled request
     */
    private function __construct(
        public readonly string $name,
        public readonly string $title,
        public readonly array $settings = [],
        public readonly string $profiler = 'none',
        public readonly ?string $hook = null,
        public readonly ?float $target = null,
        public readonly bool $saves = false,
    ) {
    }

    /** @return list<self> the set-ups without xprof */
    public static function yardsticks(): array
    {
        $floor = 'extension="' . Site::provided('XPROF_BENCH_LIBRARIES') . '/floor.so"';
        $tideways = [
            'extension="' . Site::provided('XPROF_TEST_PEERS') . '/tideways_xhprof.so"',
            'tideways_xhprof.clock_use_rdtsc=1',
        ];
        return [
            new self('absent', 'nothing'),
            new self('noise', 'nothing'),
            new self('floor', 'wall, memory', [$floor], 'floor'),
            new self('floor-observer', 'wall, memory', [$floor, 'floor.hook=observer'], 'floor'),
            new self('tideways', 'wall time', $tideways, 'tideways'),
            new self('tideways-cpu', 'CPU and memory', $tideways, 'tideways-cpu'),
        ];
    }

    /**
     * @param ?string $flags for automatic profiles, in place of the default
     * @return list<self>
     */
    public static function of(Build $build, ?string $flags): array
    {
        $idle = ["extension=\"$build->library\""];
        $saved = [...$idle, 'xprof.auto_start=1', ...($flags === null ? [] : ["xprof.flags=\"$flags\""])];
        $dropped = [...$saved, 'xprof.min_duration_ms=600000'];
        $flags ??= 'default flags';
        return [
            new self('idle', 'nothing', $idle, 'none', 'proxy'),
            new self('idle-observer', 'nothing', $idle, 'none', 'observer'),
            new self('wall', 'wall time', $idle, 'xprof', 'proxy'),
            new self('cpu', 'CPU and memory', $idle, 'xprof-cpu', 'proxy', 1.35),
            new self('dropped', $flags, $dropped, 'automatic', 'proxy', 1.20),
            new self('dropped-observer', $flags, $dropped, 'automatic', 'observer', 1.30),
            new self('saved', $flags, $saved, 'automatic', 'proxy', 1.55, saves: true),
        ];
    }

    /** The name of the floor with the same hook, if this is a set-up of xprof. */
    public function floor(): ?string
    {
        return match ($this->hook) {
            'proxy' => 'floor',
            'observer' => 'floor-observer',
            default => null,
        };
    }
}
