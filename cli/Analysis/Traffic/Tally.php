<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\RouteTimes;
use Xprof\Cli\Analysis\Suspects;
use Xprof\Profile;

/** What a sum of profiles would hide: each file's header, and the findings of single runs. */
final class Tally
{
    /** @var list<Run> */
    public array $runs = [];
    /** @var list<Group> the routes as the counters have them; none where the profiles must answer */
    public array $counted = [];
    /** @var list<string> on the counters */
    public array $notes = [];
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

    /** @return list<Group> the costliest first; none for one file, or where nothing names a route */
    public function routes(): array
    {
        $groups = $this->counted ?: (count($this->runs) > 1 ? Group::by(Run::ROUTE, $this->runs) : []);
        return array_filter(array_column($groups, 'key'), is_string(...)) === [] ? [] : $groups;
    }

    /** A sentence, if even the weighted sum makes the traffic look slower than it is. */
    public function bias(): ?string
    {
        return count($this->runs) > 1 && array_filter($this->runs, static fn (Run $run) => $run->dropsShort()) !== []
            ? 'Slow requests are overrepresented in the sums: those under xprof.min_duration_ms were dropped.'
            : null;
    }

    /** @return list<Finding> those that only single runs show, with their savings over all the traffic */
    public function findings(): array
    {
        $findings = [];
        foreach (count($this->runs) > 1 ? $this->suspects->found() : [] as $found) {
            $findings[] = $found['finding']
                ->with(saving: $found['saving'], routes: array_values(array_diff($found['routes'], [''])))
                ->among($found['files'], count($this->runs), $this->noun(), $found['worst']->file);
        }
        return $findings;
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
