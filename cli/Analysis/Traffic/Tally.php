<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\RouteTimes;
use Xprof\Cli\Analysis\Suspects;
use Xprof\Cli\Text\Format;
use Xprof\Profile;

/** What a sum of profiles would hide: each file's header, and the findings of single runs. */
final class Tally
{
    /** Of a sum, these say nothing true about any run. */
    private const ONLY_BY_RUN = [Findings\OutOfMemory::CODE, Findings\RepeatedStatement::CODE];
    private const OVERREPRESENTED = 1.05;

    /** @var list<Run> */
    public array $runs = [];
    public readonly RouteTimes $routeTimes;
    private readonly Suspects $suspects;

    /** @param list<string> $ownPaths as Figures takes them */
    public function __construct(array $ownPaths = [])
    {
        $this->routeTimes = new RouteTimes();
        $this->suspects = new Suspects($ownPaths);
    }

    /** Call it for each file of the sum. */
    public function add(string $file, Profile $profile): void
    {
        $meta = $profile->meta();
        $meta['objects'] = [];
        $this->runs[] = $run = new Run($file, $meta);
        $this->suspects->add($run, $this->routeTimes->add($run, $profile), $profile);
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
        $found = count($this->runs) > 1 ? $this->suspects->found() : [];
        $byCode = [];
        foreach ($found as ['finding' => $finding, 'worst' => $worst, 'files' => $runs]) {
            $isInSum = in_array($finding->code, array_diff(array_column($ofSum, 'code'), self::ONLY_BY_RUN), true);
            if (!$isInSum) {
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
}
