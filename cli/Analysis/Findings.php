<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Tally;

/** What to fix in a profile, or in the traffic of a folder. */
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

    /** Of a sum, these say nothing true about any run. */
    private const ONLY_BY_RUN = [Findings\OutOfMemory::CODE, Repeats::N_PLUS_ONE, Repeats::DUPLICATE];
    /** These come before any saving of time. */
    private const FAILURES = [Findings\OutOfMemory::CODE, Findings\OpenStack::CODE];
    private const LEAST_SHARE = 0.01;
    private const MOST = 10;

    /**
     * @param Tally $tally the files that `$figures` are the sum of
     * @return list<Finding> failures, then by saving, then those that save no time
     */
    public static function of(Figures $figures, Tally $tally = new Tally()): array
    {
        $ofSum = [];
        foreach (self::RULES as $rule) {
            foreach ((new $rule())->find($figures) as $finding) {
                $ofSum[] = $finding->with(routes: self::routes($finding, $figures, $tally));
            }
        }
        $isInSum = array_flip(array_diff(array_column($ofSum, 'code'), self::ONLY_BY_RUN));
        $ofRuns = array_filter($tally->findings(), static fn (Finding $finding) => !isset($isInSum[$finding->code]));
        $codes = array_column($ofRuns, 'code');
        $least = $figures->total(Metric::WALL) * self::LEAST_SHARE;
        $findings = array_filter(
            [...$ofRuns, ...array_filter($ofSum, static fn (Finding $one) => !in_array($one->code, $codes, true))],
            static fn (Finding $finding) => ($finding->saving ?? $least) >= $least,
        );
        $rank = static fn (Finding $finding) => [in_array($finding->code, self::FAILURES, true), $finding->saving ?? 0];
        usort($findings, static fn (Finding $a, Finding $b) => $rank($b) <=> $rank($a));
        return array_slice($findings, 0, self::MOST);
    }

    /** @return list<string> */
    private static function routes(Finding $finding, Figures $figures, Tally $tally): array
    {
        $routes = count($tally->runs) > 1
            ? array_keys($tally->routeTimes->of($finding->functions()[0] ?? Figures::MAIN))
            : [(new Run('', $figures->meta))->route()];
        return array_values(array_diff(array_map(strval(...), $routes), ['']));
    }
}
