<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Deploy;

use Xprof\Cli\Analysis\Builds;
use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Noise\PValue;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Waiting;

/** What changed from one side to the other: by route, by finding and by function. */
final class Deploy
{
    /** The accepted probability of any false verdict on a route. It is shared among them, as Bonferroni does. */
    private const LEVEL = 0.05;
    /** If all functions slow down by more than this, it is too much to excuse, whatever the cause. */
    private const MOST_DRIFT = 1.5;
    /** From this share on, a slower route and a busy machine are worth a note. */
    private const NOTABLE = 0.2;
    /** By so many times a finding's function must differ, where no test can tell. */
    private const LEAST_FACTORS = [Metric::CALLS => 1.5, Metric::WALL => 2];

    /** Null if a side left no profile. */
    public readonly ?Diff $diff;
    /** @var list<RouteChange> the worse ones, the better ones and the rest, each with the costliest first */
    public readonly array $routes;
    /** @var array{new: list<Finding>, gone: list<Finding>} */
    public readonly array $findings;

    public function __construct(public readonly Side $before, public readonly Side $after, Scope $scope = new Scope())
    {
        if ($before->sum === null || $after->sum === null) {
            [$this->diff, $this->findings] = [null, ['new' => [], 'gone' => []]];
            $this->routes = $this->compareRoutes();
            return;
        }
        $names = Builds::between($before->sum, $after->sum);
        [$was, $now] = [$scope->figures($before->sum), $scope->figures($after->sum)];
        $this->diff = $diff = new Diff(
            $names[0] === [] ? $was : $scope->figures($before->sum->withNames($names[0])),
            $names[1] === [] ? $now : $scope->figures($after->sum->withNames($names[1])),
            [$before->samples->withNames($names[0]), $after->samples->withNames($names[1])],
        );
        $this->routes = $this->compareRoutes();
        [$old, $new] = [self::findings($was, $before), self::findings($now, $after)];
        $isNew = fn (Finding $finding) => $this->isChange($diff, $finding, 1, $names[1]);
        $isGone = fn (Finding $finding) => $this->isChange($diff, $finding, -1, $names[0]);
        $this->findings = [
            'new' => array_values(array_filter(array_diff_key($new, $old), $isNew)),
            'gone' => array_values(array_filter(array_diff_key($old, $new), $isGone)),
        ];
    }

    /** @return list<string> on the routes. Those on the functions are the Diff's */
    public function notes(): array
    {
        $notes = [...$this->before->notes, ...$this->after->notes];
        $looksSlower = static fn (RouteChange $change) => $change->verdict === 'noise'
            && $change->after?->value('p50') > (1 + self::NOTABLE) * $change->before?->value('p50');
        if (array_filter($this->routes, $looksSlower) !== [] && $this->cpuContention() >= self::NOTABLE) {
            $notes[] = 'Requests had to wait for the CPU. A time counts as changed only beyond what that may explain.';
        }
        if (array_filter(array_column($this->routes, 'skipsHours')) !== []) {
            $notes[] = "The figures are of all requests. Verdicts compare like times of day, in each side's last day.";
        }
        foreach ([$this->before, $this->after] as $side) {
            if ($side->sum === null) {
                $notes[] = "No profile is left of $side->name, so findings and functions cannot be compared.";
            }
        }
        return array_values(array_unique($notes));
    }

    /** On the busier side. */
    private function cpuContention(): float
    {
        $sides = $this->diff === null ? [] : [$this->diff->before, $this->diff->after];
        return max([0, ...array_map(static fn (Figures $side) => Waiting::cpuContention($side) ?? 0, $sides)]);
    }

    /** @return list<RouteChange> */
    private function compareRoutes(): array
    {
        [$was, $now] = [$this->before->routes, $this->after->routes];
        if ($was === [] || $now === []) {
            return [];
        }
        $level = self::LEVEL / max(1, count(array_intersect_key($was, $now)));
        $drift = $this->diff?->noise?->drift('self_' . Metric::WALL) ?? 1;
        // Contention is a mean, and some requests wait for the CPU longer than that, so twice as much is allowed for.
        $busy = 1 + 2 * $this->cpuContention();
        $test = static fn (float $slower) => new Growth($busy * max(1, min(self::MOST_DRIFT, $slower)));
        $tests = [$test(1 / $drift), $test($drift)];
        $changes = [];
        foreach ($now + $was as $route => $_) {
            $changes[] = RouteChange::of("$route", $this->before, $this->after, $level, $tests);
        }
        usort($changes, static fn (RouteChange $a, RouteChange $b) => $b->rank() <=> $a->rank());
        return $changes;
    }

    /** @return array<string, Finding> those that have a remedy, by what they are in any build */
    private static function findings(Figures $figures, Side $side): array
    {
        $findings = [];
        foreach (Findings::from(0, $figures, $side->tally) as $finding) {
            if ($finding->remedy !== null) {
                $findings[Builds::pattern($finding->identity())] ??= $finding;
            }
        }
        return $findings;
    }

    /**
     * The other side may lack a finding only because it fell just short there, or no such request was kept. So one of
     * its functions must be proven to have changed; or have changed much, in many profiles of a route that did.
     *
     * @param int $sign 1 if only the later side has it, and -1 if only the earlier one
     * @param array<string> $names what its functions are called in the Diff, where that differs
     */
    private function isChange(Diff $diff, Finding $finding, int $sign, array $names): bool
    {
        $verdicts = array_intersect_key(array_column($this->routes, 'verdict', 'route'), array_flip($finding->routes));
        if ($verdicts !== [] && array_diff($verdicts, ['gone']) === []) {
            return false;
        }
        $isOnChangedRoute = array_intersect($verdicts, $sign > 0 ? ['worse', 'new'] : ['better']) !== [];
        // What is little of all the traffic matters only where it explains a verdict.
        $least = ($sign > 0 ? $diff->after : $diff->before)->total(Metric::WALL) * Finding::LEAST_SHARE;
        if (($finding->saving ?? $least) < $least && !$isOnChangedRoute) {
            return false;
        }
        $isSupported = ($diff->noise === null || $isOnChangedRoute) && $this->isCommon($finding, $sign);
        foreach ($finding->functions() as $name) {
            $name = $names[$name] ?? $name;
            foreach (array_intersect_key(self::LEAST_FACTORS, $diff->metrics()) as $metric => $factor) {
                $proven = $diff->noise?->changes($metric === Metric::CALLS ? $metric : "self_$metric")[$name] ?? null;
                ['before' => $was, 'after' => $now] = $diff->of($name, $metric);
                $isLarge = $sign > 0 ? $now > $factor * $was : $was > $factor * $now;
                if ($sign * ($proven?->effect() ?? 0) > 0 || ($isSupported && $isLarge)) {
                    return true;
                }
            }
        }
        return $finding->functions() === [];
    }

    /** Whether so many profiles of its routes have it that those of the other side cannot all lack it by chance. */
    private function isCommon(Finding $finding, int $sign): bool
    {
        [$own, $other] = $sign > 0 ? [$this->after, $this->before] : [$this->before, $this->after];
        $isOnRoute = static fn (Run $run) => $finding->routes === [] || in_array($run->route(), $finding->routes, true);
        $count = static fn (Side $side) => count(array_filter($side->tally->runs, $isOnRoute));
        $files = $finding->occurrence['runs']
            ?? min([PHP_INT_MAX, ...array_map($own->tally->routeTimes->filesWith(...), $finding->functions())]);
        return $files >= $count($own)
            || PValue::fisherExact($files, $files, $count($own), $count($other)) <= self::LEVEL;
    }
}
