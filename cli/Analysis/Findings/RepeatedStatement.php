<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Terminal\Format;

/** The costliest N+1 patterns. */
final class RepeatedStatement implements Rule
{
    public const CODE = 'n_plus_one';
    private const MOST = 5;

    public function find(Figures $figures): iterable
    {
        foreach (array_slice($figures->statements()->repeated, 0, self::MOST) as $pattern) {
            $cost = sprintf(
                ' %s, for %s (%s).',
                Format::counted($pattern['ct'], 'time'),
                Format::time($pattern['wt']),
                Format::share($pattern['wt'], max(1, $figures->total(Metric::WALL))),
            );
            $sentence = [['name' => $pattern['loop']], ' runs ', ['name' => $pattern['name']], $cost];
            yield new Finding(self::CODE, 'N+1', $sentence, ['view' => 'waiting']);
        }
    }
}
