<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Analysis\Waiting;

/** Other processes seem to have taken the CPU. */
final class BusyMachine implements Rule
{
    public const CODE = 'busy_machine';
    private const LEAST_SHARE = 0.2;
    private const LEAST_US = 2000;

    public function find(Figures $figures): iterable
    {
        [$wall, $cpu] = Waiting::inPlainCode($figures) ?? [0, 0];
        if ($wall - $cpu >= max(self::LEAST_US, $wall * self::LEAST_SHARE) && $figures->all()->waiting()->isNotable) {
            $text = 'Even plain PHP code waited, so the machine was probably busy: go by CPU time.';
            yield new Finding(self::CODE, 'Busy machine', [$text], ['metric' => Metric::CPU]);
        }
    }
}
