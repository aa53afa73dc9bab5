<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Application;
use Site\Site;

/** One way to serve requests: which extension PHP loads, and what it records. */
final class Setup
{
    private const JIT = ['opcache.jit=tracing', 'opcache.jit_buffer_size=64M'];

    /**
     * @param list<string> $settings the lines of php.ini
     * @param string $profiler what benchmarks/requests/prepend.php starts and stops
     * @param ?string $floor the set-up that logs the same calls and does nothing else, if this one is xprof's
     * @param ?float $target the most CPU time that it should take, over an unprofiled request
     * @param bool $isUsual whether it runs without being named in --only
     */
    private function __construct(
        public readonly string $name,
        public readonly array $settings = [],
        public readonly string $profiler = 'none',
        public readonly ?string $floor = null,
        public readonly ?float $target = null,
        public readonly bool $saves = false,
        public readonly bool $isUsual = true,
    ) {
    }

    /** @return list<self> the set-ups without xprof */
    public static function yardsticks(): array
    {
        $floor = 'extension="' . Site::provided('XPROF_BENCH_LIBRARIES') . '/floor.so"';
        $observer = [$floor, 'floor.hook=observer'];
        $tideways = [
            'extension="' . Site::provided('XPROF_TEST_PEERS') . '/tideways_xhprof.so"',
            'tideways_xhprof.clock_use_rdtsc=1',
        ];
        return [
            new self('absent'),
            new self('noise'),
            new self('floor', [$floor], 'floor'),
            new self('floor-observer', $observer, 'floor', isUsual: false),
            new self('absent-jit', self::JIT),
            new self('floor-jit', [...self::JIT, ...$observer], 'floor'),
            new self('tideways', $tideways, 'tideways', isUsual: false),
            new self('tideways-cpu', $tideways, 'tideways-cpu', isUsual: false),
        ];
    }

    /**
     * @param ?string $flags for traced automatic profiles, in place of the default
     * @return list<self>
     */
    public static function of(Build $build, ?string $flags): array
    {
        $idle = ["extension=\"$build->library\""];
        $observer = 'xprof.hook=observer';
        $recipe = [...$idle, ...self::recipe(), ...($flags === null ? [] : ["xprof.flags=\"$flags\""])];
        $saved = [...$recipe, 'xprof.min_duration_ms=0'];
        // Neither by chance nor on a busy machine may one of these be kept.
        $dropped = [...$recipe, 'xprof.min_duration_ms=600000', 'xprof.keep_rate=0'];
        return [
            new self('idle', $idle, isUsual: false),
            new self('idle-observer', [...$idle, $observer], isUsual: false),
            new self('skipped', [...$dropped, 'xprof.request_rate=1000000000']),
            new self('sampled', [...$dropped, 'xprof.flags="sample,cpu,io,framework"'], target: 1.04),
            new self('dropped', $dropped, 'automatic', 'floor'),
            new self('dropped-observer', [...$dropped, $observer], 'automatic', 'floor-observer', isUsual: false),
            new self('dropped-jit', [...$dropped, ...self::JIT], 'automatic', 'floor-jit'),
            new self('saved', [...$saved, 'xprof.compress=0'], 'automatic', 'floor', saves: true),
            new self('compressed', [...$saved, 'xprof.compress=1'], 'automatic', 'floor', 1.70, saves: true),
            new self('wall', $idle, 'xprof', 'floor', isUsual: false),
            new self('cpu', $idle, 'xprof-cpu', 'floor', 1.35),
        ];
    }

    public function usesJit(): bool
    {
        return !array_diff(self::JIT, $this->settings);
    }

    /** The name of the set-up that this one's times are divided by. */
    public function base(): string
    {
        return $this->usesJit() ? 'absent-jit' : 'absent';
    }

    /** How far it may be over its floor, if that is its target. */
    public function targetOverFloor(Application $application): ?float
    {
        if (!str_starts_with($this->name, 'dropped')) {
            return null;
        }
        return $application === Application::LongLaravel ? 0.10 : 0.04;
    }

    /** @return list<string> the settings that the manual gives for production, but for the site's own folder */
    private static function recipe(): array
    {
        $manual = (string) file_get_contents(dirname(__DIR__, 3) . '/docs/production.md');
        $block = preg_match('/^```ini$(.*?)^```$/ms', $manual, $found) ? $found[1] : '';
        return preg_match_all('/^xprof\.(?!output_dir).*/m', $block, $lines)
            ? $lines[0]
            : throw new \RuntimeException('docs/production.md has no settings');
    }
}
