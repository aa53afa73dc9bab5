<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Outcome;
use Xprof\Cli\Text\Format;
use Xprof\Profile;

/** One PHP process of a run, or one program that a process has been. Times are in microseconds. */
final class Part
{
    public const SCRIPT = 'script';
    public const CHILD = 'child';

    /**
     * @param string $role `script`, `restart` or `child`
     * @param ?string $path of its profile; null if it left none
     * @param string $costliest the function with the most self time, and its share
     * @param ?string $failure such as "timed out"
     */
    public function __construct(
        public readonly string $role,
        public readonly int $pid = 0,
        public readonly string $subject = '',
        public readonly ?string $path = null,
        public readonly int|float $wall = 0,
        public readonly int|float|null $cpu = null,
        public readonly bool $wasReplaced = false,
        public readonly string $costliest = '',
        public readonly ?string $failure = null,
    ) {
    }

    public static function of(string $role, string $path): self
    {
        $figures = new Figures(Profile::load($path));
        $wall = $figures->total(Metric::WALL);
        $name = $figures->ranked('self_wt')[0];
        return new self(
            $role,
            (int) $figures->meta['pid'],
            (string) $figures->meta['subject'],
            $path,
            $wall,
            $figures->has(Metric::CPU) ? $figures->total(Metric::CPU) : null,
            $figures->meta['ending'] === 'exec',
            Format::share($figures->value($name, 'self_wt'), $wall) . " $name",
            Outcome::failure($figures->meta['ending']),
        );
    }
}
