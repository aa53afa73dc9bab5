<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Analysis\Collector;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\Loops;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Text\Format;
use Xprof\Profile;

/** What a sum of profiles would hide: each file's header, and the findings of single runs. */
final class Tally
{
    private const MOST_OF_A_CODE = 5;
    /** Of a sum, these say nothing true about any run. */
    private const ONLY_BY_RUN = [Findings\OutOfMemory::CODE, Findings\RepeatedStatement::CODE];
    /** These are different findings if they name different functions. */
    private const TOLD_BY_PLACE = [Findings\OpenStack::CODE, Findings\RepeatedStatement::CODE];
    private const OVERREPRESENTED = 1.05;

    /** @var list<Run> */
    public array $runs = [];
    /** @var array<string, array{finding: Finding, worst: Run, most: int|float, cost: int|float, runs: int}> */
    private array $found = [];
    /** Looked at only once there is a second: a single file has nothing to hide. */
    private ?Profile $first = null;

    /** @param list<string> $ownPaths as Figures takes them */
    public function __construct(private readonly array $ownPaths = [])
    {
    }

    /** Call it for each file of the sum. */
    public function add(string $file, Profile $profile): void
    {
        $meta = $profile->meta();
        $meta['objects'] = [];
        $this->runs[] = $run = new Run($file, $meta);
        if ($this->first !== null) {
            $this->examine($this->runs[0], $this->first);
        }
        $this->first = count($this->runs) === 1 ? $profile : null;
        if ($this->first === null) {
            $this->examine($run, $profile);
        }
    }

    /** @return list<Group> the costliest first; none for a single file, or where no profile says what it is of */
    public function routes(): array
    {
        $groups = count($this->runs) > 1 ? Group::by(Run::ROUTE, $this->runs) : [];
        return array_filter(array_column($groups, 'key'), is_string(...)) === [] ? [] : $groups;
    }

    /** A sentence, if the plain sum of the files makes the traffic look slower than it is. */
    public function bias(): ?string
    {
        if (count($this->runs) < 2) {
            return null;
        }
        $lead = 'Slow requests are overrepresented in the sums, which count each saved profile once';
        if (array_filter($this->runs, static fn (Run $run) => $run->dropsShort()) !== []) {
            return "$lead: those under xprof.min_duration_ms were dropped.";
        }
        $all = new Group(null, $this->runs);
        $saved = array_sum(array_map(static fn (Run $run) => $run->meta['duration'], $this->runs)) / $all->runs;
        $true = $all->total / $all->requests;
        return $saved > self::OVERREPRESENTED * $true
            ? "$lead: their mean is " . Format::time($saved) . ', and that of all requests ' . Format::time($true) . '.'
            : null;
    }

    /** @return list<Finding> those of the sum, and those that only single runs show */
    public function findings(Figures $sum): array
    {
        $ofSum = Findings::of($sum);
        $found = $this->found;
        uasort($found, static fn (array $a, array $b) => $b['cost'] <=> $a['cost']);
        $byCode = [];
        foreach ($found as ['finding' => $finding, 'worst' => $worst, 'runs' => $runs]) {
            $isInSum = in_array($finding->code, array_diff(array_column($ofSum, 'code'), self::ONLY_BY_RUN), true);
            if (!$isInSum && count($byCode[$finding->code] ?? []) < self::MOST_OF_A_CODE) {
                $byCode[$finding->code][] = $finding->among($runs, count($this->runs), $this->noun(), $worst->file);
            }
        }
        $rest = array_filter($ofSum, static fn (Finding $finding) => !isset($byCode[$finding->code]));
        return [...array_merge(...array_values($byCode)), ...$rest];
    }

    private function noun(): string
    {
        return array_filter($this->runs, static fn (Run $run) => $run->isMerged()) === [] ? 'runs' : 'files';
    }

    private function examine(Run $run, Profile $profile): void
    {
        $figures = new Figures($profile, $this->ownPaths);
        $seen = [];
        foreach (self::rulesFor($figures) as $rule) {
            foreach ($rule->find($figures) as $finding) {
                $names = in_array($finding->code, self::TOLD_BY_PLACE, true) ? $finding->functions() : [];
                $key = implode("\0", [$finding->code, $finding->title, ...$names]);
                $times = array_map(static fn (string $name) => $figures->value($name, Metric::WALL), $names);
                $cost = min([$run->meta['duration'] ?: PHP_INT_MAX, ...$times]);
                $known = $this->found[$key] ?? ['most' => -1, 'cost' => 0, 'runs' => 0];
                if (!isset($seen[$key])) {
                    $seen[$key] = true;
                    $this->found[$key] = ['cost' => $known['cost'] + $cost, 'runs' => $known['runs'] + 1]
                        + (isset($known['finding']) && $cost <= $known['most']
                            ? $known
                            : ['finding' => $finding, 'worst' => $run, 'most' => $cost]);
                }
            }
        }
    }

    /**
     * Waiting shows in a sum as it is. The rules that need the tree, which is slow to read, run only if they can apply.
     *
     * @return list<\Xprof\Cli\Analysis\Rule>
     */
    private static function rulesFor(Figures $figures): array
    {
        $frequent = array_filter($figures->column(Metric::CALLS), static fn ($ct) => $ct >= Loops::LEAST_REPEATS);
        $repeats = array_filter(array_keys($frequent), static fn (int|string $name) => $figures->isStatement("$name"));
        return [
            new Findings\OutOfMemory(),
            new Findings\OpenStack(),
            ...$repeats === [] ? [] : [new Findings\RepeatedStatement()],
            new Findings\Compiling(),
            ...($figures->meta['gc']['wt'] ?? 0) < Collector::NOTABLE_US ? [] : [new Findings\CostlyCollector()],
        ];
    }
}
