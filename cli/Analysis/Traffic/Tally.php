<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\RouteTimes;
use Xprof\Cli\Analysis\Suspects;
use Xprof\Profile;

/** What a sum of profiles would hide: each file's header, and the findings of single runs. */
final class Tally
{
    /** Of a sum, these say nothing true about any run. */
    private const ONLY_BY_RUN = [Findings\OutOfMemory::CODE, Findings\RepeatedStatement::CODE];

    /** @var list<Run> */
    public array $runs = [];
    public readonly RouteTimes $routeTimes;
    private readonly Suspects $suspects;

    /**
     * @param list<string> $ownPaths as Figures takes them
     * @param ?\Closure(string): ?Profile $readAgain gives the profile of a file that was added, if it is still there
     */
    public function __construct(array $ownPaths = [], ?\Closure $readAgain = null)
    {
        $this->routeTimes = new RouteTimes();
        $this->suspects = new Suspects($ownPaths, $readAgain);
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

    /** A sentence, if even the weighted sum makes the traffic look slower than it is. */
    public function bias(): ?string
    {
        return count($this->runs) > 1 && array_filter($this->runs, static fn (Run $run) => $run->dropsShort()) !== []
            ? 'Slow requests are overrepresented in the sums: those under xprof.min_duration_ms were dropped.'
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
        return match (true) {
            array_filter($this->runs, static fn (Run $run) => $run->isMerged()) !== [] => 'files',
            array_filter($this->runs, static fn (Run $run) => $run->weight > 1) !== [] => 'profiles',
            default => 'runs',
        };
    }
}
