<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** All that stands out in a profile. */
final class Findings
{
    /** @var list<class-string<Rule>> in the order in which their findings are shown */
    private const RULES = [
        Findings\OutOfMemory::class,
        Findings\OpenStack::class,
        Findings\RepeatedStatement::class,
        Findings\MissingIo::class,
        Findings\BusyMachine::class,
        Findings\LongWait::class,
        Findings\WaitingForChildren::class,
        Findings\Compiling::class,
        Findings\CostlyCollector::class,
    ];

    /** @return list<Finding> */
    public static function of(Figures $figures): array
    {
        $findings = [];
        foreach (self::RULES as $rule) {
            array_push($findings, ...(new $rule())->find($figures));
        }
        return $findings;
    }
}
