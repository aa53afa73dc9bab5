<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Tally;

/** What to fix in a profile, or in the traffic of a folder. */
final class Findings
{
    /** @var list<class-string<Rule>> in the order of their findings that save no time */
    private const RULES = [
        Findings\OutOfMemory::class,
        Findings\OpenStack::class,
        Findings\RepeatedStatement::class,
        Findings\MissingIo::class,
        Findings\BusyMachine::class,
        Findings\LongWait::class,
        Findings\WaitingForChildren::class,
        Findings\PhpSetup::class,
        Findings\CostlyCollector::class,
    ];
    /** @var list<class-string<TimeRule>> in the order in which they claim what repeated statements have left */
    private const TIME_RULES = [Findings\KnownCauses::class, Findings\SerialRequests::class, Findings\HotSpots::class];

    private const REPEATS = [Repeats::N_PLUS_ONE, Repeats::DUPLICATE];
    /** Of a sum, these say nothing true about any run. */
    private const ONLY_BY_RUN = [Findings\OutOfMemory::CODE, ...self::REPEATS];
    /** These come before any saving of time. */
    private const FAILURES = [Findings\OutOfMemory::CODE, Findings\OpenStack::CODE];
    /** Any web request waits for something, so there these are left out unless there is something to fix. */
    private const WAITING = [Findings\LongWait::CODE, Findings\BusyMachine::CODE];
    private const MOST = 10;

    /**
     * @param Tally $tally the files that `$figures` are the sum of
     * @return list<Finding> failures, then by saving, then those that save no known time, and last the remarks
     */
    public static function of(Figures $figures, Tally $tally = new Tally()): array
    {
        return array_slice(self::from(Finding::LEAST_SHARE, $figures, $tally), 0, self::MOST);
    }

    /** @return list<Finding> as from of(), but all those that save at least this share of the time */
    public static function from(float $share, Figures $figures, Tally $tally): array
    {
        $routes = $tally->routeTimes;
        if ($tally->runs === []) {
            $routes = new RouteTimes();
            $routes->add(new Run('', $figures->meta), $figures->profile);
        }
        $least = $figures->total(Metric::WALL) * $share;
        $matters = static fn (Finding $finding) => ($finding->saving ?? $least) >= $least;
        $findings = array_filter(self::byRules($figures, $tally), $matters);
        // After running out of memory, time is not what the reader is looking for.
        if ($figures->has(Metric::WALL) && !Memory::wasExhausted($figures)) {
            $claims = new Claims($figures->all(), $routes);
            foreach ($findings as $finding) {
                $claims->takeStatements(in_array($finding->code, self::REPEATS, true) ? $finding->functions() : []);
            }
            foreach (self::TIME_RULES as $rule) {
                array_push($findings, ...array_filter([...(new $rule())->find($claims)], $matters));
            }
        }
        if ($routes->hasWeb() && array_filter(array_column($findings, 'remedy')) === []) {
            $findings = array_filter($findings, static fn (Finding $one) => !in_array($one->code, self::WAITING, true));
        }
        usort($findings, static fn (Finding $a, Finding $b) => self::rank($b) <=> self::rank($a));
        return array_map(
            static fn (Finding $one) => $one->with(routes: $one->routes ?: $routes->where($one->functions())),
            $findings,
        );
    }

    /** @return list<Finding> those of the sum, and those that only single runs show */
    private static function byRules(Figures $figures, Tally $tally): array
    {
        $ofSum = [];
        foreach (self::RULES as $rule) {
            array_push($ofSum, ...(new $rule())->find($figures));
        }
        $isInSum = array_flip(array_diff(array_column($ofSum, 'code'), self::ONLY_BY_RUN));
        $ofRuns = array_filter($tally->findings(), static fn (Finding $finding) => !isset($isInSum[$finding->code]));
        $codes = array_column($ofRuns, 'code');
        // The worst run tells little of the others' PHP work, so the sum's saving holds where it has the same repeat.
        [$estimated, $summed] = [self::savingsOfRepeats($ofRuns), self::savingsOfRepeats($ofSum)];
        foreach ($ofRuns as $index => $one) {
            if (isset($summed[$key = self::repeatOf($one)]) && $estimated[$key] > 0) {
                $ofRuns[$index] = $one->with(saving: $summed[$key] * $one->saving / $estimated[$key]);
            }
        }
        return [...$ofRuns, ...array_filter($ofSum, static fn (Finding $one) => !in_array($one->code, $codes, true))];
    }

    /**
     * @param array<Finding> $findings
     * @return array<string, int|float> by repeatOf()
     */
    private static function savingsOfRepeats(array $findings): array
    {
        $savings = [];
        foreach ($findings as $one) {
            if (in_array($one->code, self::REPEATS, true)) {
                $savings[self::repeatOf($one)] = ($savings[self::repeatOf($one)] ?? 0) + $one->saving;
            }
        }
        return $savings;
    }

    /** Its code, place and statement. A sum may not show the loop, which the sentence names before the statement. */
    private static function repeatOf(Finding $finding): string
    {
        return implode(' ', [$finding->code, $finding->place(), ...array_slice($finding->functions(), -1)]);
    }

    /** @return array{bool, int|float, bool} the higher comes first */
    private static function rank(Finding $finding): array
    {
        $saving = $finding->title === Findings\PhpSetup::XDEBUG ? INF : $finding->saving ?? 0;
        return [in_array($finding->code, self::FAILURES, true), $saving, $finding->remedy !== null];
    }
}
