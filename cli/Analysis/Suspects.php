<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Garbage;
use Xprof\Profile;

/**
 * The findings that only single runs show.
 *
 * A rule takes ten times as long as loading a file. So each file is only searched for signs, and a rule sees only the
 * worst run with each of the costliest signs.
 *
 * @phpstan-type Found array{
 *     finding: Finding, worst: Run, files: int, cost: float, saving: ?float, routes: list<string>
 * }
 */
final class Suspects
{
    private const MOST = 10_000;
    /** By rule. */
    private const MOST_EXAMINED = 40;
    private const MOST_FOUND = 5;
    /** The worst runs of so many suspects stay in memory, as a server may prune their files. Others are read again. */
    private const MOST_HELD = 8;

    /** @var array<string, Suspect> */
    private array $suspects = [];
    /** @var array<Profile> by path */
    private array $held = [];

    /**
     * @param list<string> $ownPaths as Figures takes them
     * @param ?\Closure(string): ?Profile $readAgain
     */
    public function __construct(private readonly array $ownPaths, private readonly ?\Closure $readAgain)
    {
    }

    public function add(Run $run, string $route, Profile $profile): void
    {
        foreach (self::signs($run, $profile) as [$rule, $statement, $identity, $time]) {
            $suspect = $this->suspects["$rule\0$statement\0$identity"] ??= new Suspect($rule, $statement, $run);
            $suspect->add($run, $route, $time);
            if ($suspect->worst === $run) {
                $this->held[$run->file] = $profile;
            }
        }
        if (count($this->held) > 2 * self::MOST_HELD || count($this->suspects) > 2 * self::MOST) {
            $this->suspects = array_slice($this->ranked(), 0, self::MOST);
            $files = array_column(array_column(array_slice($this->suspects, 0, self::MOST_HELD), 'worst'), 'file');
            $this->held = array_intersect_key($this->held, array_flip($files));
        }
    }

    /** @return list<Found> the costliest first. `cost` and `routes` are as in Suspect */
    public function found(): array
    {
        $found = $examined = $counts = $named = $verdicts = [];
        foreach ($this->ranked() as $suspect) {
            $rule = $suspect->rule;
            $isFull = ($counts[$rule] ?? 0) >= self::MOST_FOUND;
            // Another way to a statement that is listed may add to its finding.
            if (($isFull && !isset($named["$suspect->statement"])) || ($examined[$rule] ?? 0) >= self::MOST_EXAMINED) {
                continue;
            }
            $examined[$rule] = ($examined[$rule] ?? 0) + 1;
            foreach ($verdicts[$rule][$suspect->worst->file] ??= $this->examine($suspect) as $key => $finding) {
                if ($suspect->statement !== null && !in_array($suspect->statement, $finding->functions(), true)) {
                    continue;
                }
                if (!isset($found[$key]) && !$isFull) {
                    $found[$key] = ['finding' => $finding, 'worst' => $suspect->worst]
                        + ['files' => 0, 'cost' => 0.0, 'saving' => null, 'routes' => []];
                    $counts[$rule] = ($counts[$rule] ?? 0) + 1;
                    $named += $suspect->statement === null ? [] : [$suspect->statement => true];
                }
                if (isset($found[$key])) {
                    $routes = array_flip($found[$key]['routes']) + $suspect->routes;
                    $found[$key]['files'] += $suspect->files;
                    $found[$key]['cost'] += $suspect->cost;
                    if ($finding->saving !== null) {
                        $found[$key]['saving'] += $suspect->cost * $finding->saving / max(1, $suspect->most);
                    }
                    $found[$key]['routes'] = array_map(strval(...), array_keys($routes));
                }
            }
        }
        usort($found, static fn (array $a, array $b) => $b['cost'] <=> $a['cost']);
        return $found;
    }

    /**
     * Waiting shows in a sum as it is, and so has no sign.
     *
     * @return \Generator<array{class-string<Rule>, ?string, string, int}> the rule, the statement, what else tells it
     *     from other suspects, and its time
     */
    private static function signs(Run $run, Profile $profile): \Generator
    {
        ['wt' => $wall, 'loading' => $loading, 'repeats' => $repeats] = $profile->digest(Loops::LEAST_REPEATS);
        $meta = $run->meta;
        if ($meta['runs'] === 1 && $meta['ending'] === 'memory') {
            yield [Findings\OutOfMemory::class, null, '', $wall];
        }
        if (isset($meta['open_stack'])) {
            $stack = implode("\0", [$meta['ending'], ...array_column($meta['open_stack']['frames'], 'name')]);
            yield [Findings\OpenStack::class, null, hash('xxh3', $stack), $wall];
        }
        foreach ($repeats as ['name' => $name, 'origin' => $origin, 'wt' => $time]) {
            yield [Findings\RepeatedStatement::class, $name, $origin === 0 ? "at {$run->route()}" : "$origin", $time];
        }
        if (isset($meta['opcache'], Findings\PhpSetup::OPCACHE_FAULTS[$meta['opcache']])) {
            yield [Findings\PhpSetup::class, null, $meta['opcache'], $loading];
        }
        if (Collector::isCostly($meta['gc']['wt'] ?? 0, $wall)) {
            yield [Findings\CostlyCollector::class, null, '', $meta['gc']['wt'] ?? 0];
        }
    }

    /** @return array<string, Suspect> */
    private function ranked(): array
    {
        uasort($this->suspects, static fn (Suspect $a, Suspect $b) => $b->cost <=> $a->cost);
        return $this->suspects;
    }

    /** @return array<string, Finding> by what makes two of them the same; none if the file is gone */
    private function examine(Suspect $suspect): array
    {
        $file = $suspect->worst->file;
        Garbage::collectIfMuch();
        $profile = $this->held[$file] ?? $this->readAgain?->__invoke($file);
        $figures = $profile === null ? null : new Figures($profile, $this->ownPaths);
        $findings = [];
        foreach ($figures === null ? [] : (new $suspect->rule())->find($figures) as $one) {
            $findings[$one->title . $one->identity()] ??= $one;
        }
        return $findings;
    }
}
