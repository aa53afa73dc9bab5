<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Analysis\Waiting;
use Xprof\Cli\Text\Format;

/** Much of the time was spent off the CPU. */
final class LongWait implements Rule
{
    public const CODE = 'waiting';

    public function find(Figures $figures): iterable
    {
        $waiting = $figures->waiting();
        if (!$waiting->isNotable || $waiting->byFunction === []) {
            return;
        }
        ['name' => $name, 'caller' => $caller, 'cost' => $cost] = $waiting->byFunction[0];
        // On a busy machine, whatever works most waits most. Contention is a mean, so twice as much is allowed for.
        if ($cost <= 2 * Waiting::cpuContention($figures) * $figures->value($name, 'self_cpu')) {
            return;
        }
        $sentence = [
            Format::share($waiting->total, $figures->total(Metric::WALL))
                . ' of the time was spent off the CPU. The largest part, ' . Format::time($cost) . ', is in ',
            ['name' => $name],
            ...$caller === null ? [] : [' under ', ['name' => $caller]],
            '.',
        ];
        yield new Finding(self::CODE, 'Waiting', $sentence, ['view' => 'waiting']);
    }
}
