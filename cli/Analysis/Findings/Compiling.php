<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/** Much of the time went into compiling files. */
final class Compiling implements Rule
{
    private const LEAST_SHARE = 0.2;
    private const LEAST_US = 5000;

    public static function isCostly(int|float $time, int|float $wall): bool
    {
        return $time >= max(self::LEAST_US, $wall * self::LEAST_SHARE);
    }

    public function find(Figures $figures): iterable
    {
        $figures = $figures->all();
        $loads = array_filter($figures->names(), static fn (string $name) => $figures->kind($name) === 'load');
        $time = array_sum(array_map(static fn (string $name) => $figures->value($name, 'self_wt'), $loads));
        $wall = $figures->total(Metric::WALL);
        if (self::isCostly($time, $wall)) {
            $text = sprintf(
                'Loading %s took %s (%s). A warm opcache saves most of that.',
                Format::counted(count($loads), 'file'),
                Format::time($time),
                Format::share($time, $wall),
            );
            $link = ['view' => 'functions', 'metric' => Metric::WALL, 'search' => 'kind:load'];
            yield new Finding('compiling', 'Compiling', [$text], $link);
        }
    }
}
