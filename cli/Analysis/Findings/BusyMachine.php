<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;

/**
 * Other processes seem to have taken the CPU. PHP code that calls nothing has little else to wait for, so this can be
 * told only where builtins have frames of their own.
 */
final class BusyMachine implements Rule
{
    public const CODE = 'busy_machine';
    private const LEAST_SHARE = 0.2;
    private const LEAST_US = 2000;

    public function find(Figures $figures): iterable
    {
        $figures = $figures->all();
        $hasBuiltins = !$figures->meta['sampled'] && !$figures->hasFlag(XPROF_FLAGS_NO_BUILTINS);
        if (!$hasBuiltins || !$figures->waiting()->isNotable) {
            return;
        }
        $wall = $cpu = 0;
        foreach (array_filter($figures->names(), $figures->isUserCode(...)) as $name) {
            $wall += $figures->value($name, 'self_wt');
            $cpu += $figures->value($name, 'self_cpu');
        }
        if ($wall - $cpu >= max(self::LEAST_US, $wall * self::LEAST_SHARE)) {
            $text = 'Even plain PHP code waited, so the machine was probably busy: go by CPU time.';
            yield new Finding(self::CODE, 'Busy machine', [$text], ['metric' => Metric::CPU]);
        }
    }
}
