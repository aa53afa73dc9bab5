<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Outliers;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Waiting;

/**
 * What slow runs do that typical ones do not. Each route is compared with itself, and figures are per run.
 *
 * A function's figures are those of the route in which it loses most time. Totals and shares are of all the routes,
 * each counted by its number of slow requests.
 *
 * @phpstan-import-type Label from Labels
 * @phpstan-type Route array{split: Split, typical: float, slow: float}
 * @phpstan-type Source array{
 *     file: ?string, line: ?int, kind: ?string, own: bool, statement: bool, route: ?string, worst: string,
 *     weight: float, before: array<string, float>, after: array<string, float>
 * }
 * @phpstan-type Pair array{before: float, after: float, change: float}
 */
final class Outliers
{
    /** What explains less of the difference than this is not worth a row. */
    private const LEAST_SHARE = 0.01;
    private const CLEAR_SHARE = 0.2;

    /** @var list<Route> with the wall time of a typical run and of a slow one */
    public array $routes = [];
    /** @var array<string, Metric> those that every run has, without a number of samples */
    public array $metrics = [];
    /** @var array<Source> by name; `worst` is the slow profile in which it took longest */
    public array $sources = [];
    /** How many requests the slow runs of all routes stand for. */
    private float $weight = 0;
    /** @var array<string, array<string, float>> by side and metric; weighted by slow requests, as are the next */
    private array $totals = [];
    /** The extra time for which PHP code waited for the CPU. */
    private float $cpuWait = 0;
    /** @var array<non-empty-list<array{float, Cause}>> by name: the time that it explains in each route */
    private array $causes = [];
    /** @var list<Label> with a time for `share` */
    private array $labels = [];

    public function add(Contrast $contrast): void
    {
        [$split, $typical, $slow] = [$contrast->split, $contrast->typical, $contrast->slow];
        $this->weight += $weight = $split->weight();
        $this->metrics = array_intersect_key($this->metrics ?: $slow->metrics, $slow->metrics, $typical->metrics);
        if (!$slow->countsCalls()) {
            unset($this->metrics[Metric::CALLS]);
        }
        foreach (['before' => $typical, 'after' => $slow] as $side => $figures) {
            foreach ($this->metrics as $key => $_) {
                $more = $weight * $figures->total($key) / $figures->meta['runs'];
                $this->totals[$side][$key] = ($this->totals[$side][$key] ?? 0) + $more;
            }
        }
        $this->cpuWait += $weight * (self::cpuWaitPerRun($slow) - self::cpuWaitPerRun($typical));
        $this->addFunctions($contrast, $weight);
        $before = self::perRun($typical, Figures::MAIN, Metric::WALL);
        $after = self::perRun($slow, Figures::MAIN, Metric::WALL);
        $this->routes[] = ['split' => $split, 'typical' => $before, 'slow' => $after];
        foreach ($contrast->causes() as $cause) {
            $this->causes[$cause->name][] = [$weight * $cause->time, $cause];
        }
        foreach (Labels::of($split) as $label) {
            $label['share'] *= $weight * ($after - $before);
            $this->labels[] = $label;
        }
    }

    /** @return Pair `before` is a typical run, and `after` a slow one */
    public function of(string $name, string $key): array
    {
        return self::pair($this->sources[$name]['before'][$key] ?? 0, $this->sources[$name]['after'][$key] ?? 0);
    }

    /** @return Pair */
    public function total(string $metric): array
    {
        $mean = fn (string $side) => $this->totals[$side][$metric] / $this->weight;
        return self::pair($mean('before'), $mean('after'));
    }

    /** By how many microseconds a slow run takes longer than a typical one. */
    public function extraTime(): float
    {
        return $this->total(Metric::WALL)['change'];
    }

    /** What part of the slow runs' extra time the function explains. It can pass 1, where they save time elsewhere. */
    public function shareOf(string $name): float
    {
        return $this->share(array_sum(array_column($this->causes[$name] ?? [], 0)));
    }

    /** @return list<Cause> what explains most comes first; each is as in the route where it explains most */
    public function causes(bool $onlyNotable = true): array
    {
        $shares = [];
        foreach ($this->causes as $name => $_) {
            $shares[$name] = $this->shareOf("$name");
        }
        arsort($shares);
        $causes = [];
        foreach ($shares as $name => $share) {
            if ($onlyNotable && $share < self::LEAST_SHARE) {
                break;
            }
            $byRoute = $this->causes[$name];
            usort($byRoute, static fn (array $a, array $b) => $b[0] <=> $a[0]);
            $causes[] = $byRoute[0][1];
        }
        return $causes;
    }

    /** Whether some function explains much of the difference. */
    public function hasClearCause(): bool
    {
        return $this->shareOf($this->causes()[0]->name ?? '') >= self::CLEAR_SHARE;
    }

    /** @return list<array{Cause, float}> each route's cause, if it explains much there, and its share there */
    public function clearInRoutes(): array
    {
        [$clear, $causes] = [[], array_column(array_merge(...array_values($this->causes)), 1)];
        foreach ($this->routes as ['split' => $split, 'typical' => $typical, 'slow' => $slow]) {
            $here = array_filter($causes, static fn (Cause $cause) => $cause->route === $split->group->key);
            usort($here, static fn (Cause $a, Cause $b) => $b->time <=> $a->time);
            $share = $here === [] ? 0 : $here[0]->time / max(1, $slow - $typical);
            if ($share >= self::CLEAR_SHARE) {
                $clear[] = [$here[0], $share];
            }
        }
        return $clear;
    }

    /** What part of the slow runs' extra time they seem to have waited for the CPU. */
    public function interruptedShare(): float
    {
        return $this->share($this->cpuWait);
    }

    /** @return list<string> the statements that take longer or run more often, by their extra time */
    public function statements(): array
    {
        return $this->ranked(fn (string $name, array $source) => $source['statement']
            && ($this->isBusier($name) || $this->isNotable($name, Metric::WALL)));
    }

    /** @return list<string> the other functions that are called more often, by their extra time */
    public function busier(): array
    {
        return $this->ranked(fn (string $name, array $source) => !$source['statement'] && $this->isBusier($name)
            && $this->isNotable($name, $source['own'] ? Metric::WALL : 'self_wt'));
    }

    /** @return list<Label> with `share` as in shareOf(), the largest first */
    public function labels(): array
    {
        $labels = [];
        foreach ($this->labels as $label) {
            $label['share'] = $this->share($label['share']);
            $labels[] = $label;
        }
        usort($labels, static fn (array $a, array $b) => $b['share'] <=> $a['share']);
        return $labels;
    }

    private function addFunctions(Contrast $contrast, float $weight): void
    {
        [$typical, $slow] = [$contrast->typical, $contrast->slow];
        $keys = array_combine(Metric::keys($this->metrics), Metric::keys($this->metrics));
        foreach ($slow->functions + $typical->functions as $key => $_) {
            $name = (string) $key;
            $extra = self::perRun($slow, $name, Metric::WALL) - self::perRun($typical, $name, Metric::WALL);
            if (isset($this->sources[$name]) && $weight * $extra <= $this->extra($name, Metric::WALL)) {
                continue;
            }
            $side = isset($slow->functions[$name]) ? $slow : $typical;
            $this->sources[$name] = [
                'file' => $side->file($name),
                'line' => (int) $side->value($name, 'line') ?: null,
                'kind' => $side->kind($name),
                'own' => $side->isOwn($name),
                'statement' => $side->isStatement($name),
                'route' => $contrast->split->group->key,
                'worst' => $contrast->worst($name),
                'weight' => $weight,
                'before' => array_map(static fn (string $key) => self::perRun($typical, $name, $key), $keys),
                'after' => array_map(static fn (string $key) => self::perRun($slow, $name, $key), $keys),
            ];
        }
    }

    /** The change in a function's figure, times the slow requests of its route. */
    private function extra(string $name, string $key): float
    {
        return $this->sources[$name]['weight'] * $this->of($name, $key)['change'];
    }

    private function share(float $weightedTime): float
    {
        return $weightedTime / $this->weight / max(1, $this->extraTime());
    }

    private function isBusier(string $name): bool
    {
        ['before' => $before, 'after' => $after] = $this->of($name, Metric::CALLS);
        return $after > 0 && $after >= Attribution::MORE_OFTEN * $before;
    }

    private function isNotable(string $name, string $key): bool
    {
        return $this->share($this->extra($name, $key)) >= self::LEAST_SHARE;
    }

    /**
     * @param \Closure(string, Source): bool $test
     * @return list<string>
     */
    private function ranked(\Closure $test): array
    {
        $extra = [];
        foreach ($this->sources as $name => $source) {
            if ($test("$name", $source)) {
                $extra[$name] = $this->extra("$name", Metric::WALL);
            }
        }
        arsort($extra);
        return array_map(strval(...), array_keys($extra));
    }

    private static function cpuWaitPerRun(Figures $figures): float
    {
        [$wall, $cpu] = Waiting::inPlainCode($figures) ?? [0, 0];
        return ($wall - $cpu) / $figures->meta['runs'];
    }

    private static function perRun(Figures $figures, string $name, string $key): float
    {
        return $figures->value($name, $key) / $figures->meta['runs'];
    }

    /** @return Pair */
    private static function pair(float $before, float $after): array
    {
        return ['before' => $before, 'after' => $after, 'change' => $after - $before];
    }
}
