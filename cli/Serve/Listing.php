<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Outliers\Search;
use Xprof\Cli\Analysis\Outliers\Split;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Analysis\Traffic\Doubt;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Counters;
use Xprof\Cli\Failure;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Text\Format;
use Xprof\Cli\View\ListPage;
use Xprof\Cli\View\TrafficJson;

/** The profiles and the counters, chosen and grouped as a request's `filter`, `hour`, `by` and `group` say. */
final class Listing
{
    private const MOST_SUBFOLDERS = 10;
    /** A profile is a little shorter than its request. */
    private const ABOUT = 0.9;

    private readonly string $key;
    private readonly LeftOut $leftOut;
    private readonly Filter $filter;
    private readonly ?string $group;
    /** @var list<string> the conditions that leave the chosen hour */
    private readonly array $hour;
    private readonly string $stamp;
    /** @var list<Run> */
    private readonly array $runs;
    /** @var array<string, int> by path */
    private readonly array $numbers;

    public function __construct(private readonly Folders $folders, Index $index, Request $request)
    {
        $this->key = $request->value('by') ?? Run::ROUTE;
        $this->filter = Filter::of($request, $folders);
        $this->group = $request->value('group') ?: null;
        $start = (int) substr("{$request->value('hour')}", 0, 10);
        $time = static fn (int $seconds) => gmdate('Y-m-d\TH:i', $seconds);
        $this->hour = $start > 0 ? ["time>={$time($start)}", "time<{$time($start + 3600)}"] : [];
        $this->stamp = $index->stamp();
        [$this->runs, $this->leftOut, $this->numbers] = $index->headers();
    }

    /** Among the runs of the chosen group, or of all. */
    public function outliers(Output $err): Search
    {
        $isMember = fn (Run $run) => $this->group === null || self::groupId($run->value($this->key)) === $this->group;
        $loader = new Loader($this->folders->paths, $err, $this->periods());
        $runs = $loader->weigh($this->runs, $this->leftOut, array_values(array_filter($this->chosen(), $isMember)));
        return $loader->outliers($runs, new Scope(), $this->key, $this->leftOut);
    }

    /** @return array<string, mixed> as viewer/listing/data.js describes it */
    public function toArray(Counts $counts): array
    {
        [$left, $groups, $releases, $notes, $problem] = [[], [], [], [], null];
        try {
            $left = $this->chosen();
        } catch (Failure $failure) {
            $problem = ucfirst($failure->getMessage()) . '.';
        }
        try {
            [$groups, $releases, $notes] = $this->counted($counts, $left);
        } catch (Failure $failure) {
            // A malformed condition has been named above, unless it is part of a regular expression.
            $notes = $this->filter->conditions === [] ? [$failure->getMessage()] : [];
        }
        $groups = $groups ?: Group::by($this->key, $left);
        $releases = $releases ?: $this->savedReleases();
        usort($releases, static fn (array $a, array $b) => $a['since'] <=> $b['since']);
        $keys = array_diff(array_unique([Run::ROUTE, $this->key, ...(new Selection($this->runs))->keys()]), ['file']);
        return [
            'stamp' => $this->stamp,
            'numbering' => $this->folders->numbering,
            'root' => $this->runs[count($this->runs) - 1]->meta['root'] ?? '',
            'entries' => $this->entries($left, $groups),
            'groups' => array_map($this->row(...), $groups),
            'releases' => $releases,
            'keys' => array_values($keys),
            'notes' => [...$notes, ...Doubt::notesOn($groups), ...$this->onSubfolders()],
            'periods' => $this->periods(),
            'problem' => $problem,
        ];
    }

    /** A condition could not stand for a group: its value may hold a `*`, be missing, or not be UTF-8. */
    public static function groupId(?string $value): string
    {
        return $value === null ? 'none' : hash('xxh64', $value);
    }

    /** @return list<Run> */
    private function chosen(): array
    {
        $runs = $this->filter->apply($this->runs);
        foreach ($this->hour as $condition) {
            $runs = array_filter($runs, Condition::parse($condition)->holdsFor(...));
        }
        return array_values($runs);
    }

    /** @return list<string> the conditions on time, which say what traffic the chosen runs stand for */
    private function periods(): array
    {
        try {
            return array_column(Condition::periods([...$this->filter->conditions, ...$this->hour]), 'text');
        } catch (Failure) {
            // They were parts of a regular expression.
            return $this->hour;
        }
    }

    /**
     * @param list<Run> $left
     * @return array{list<Group>, list<array<string, mixed>>, list<string>} the groups, the history and notes
     */
    private function counted(Counts $counts, array $left): array
    {
        $where = $this->filter->conditions;
        if ($this->filter->words !== []) {
            $note = 'These figures are from the saved profiles alone, as the counters take conditions but no words.';
            return [[], [], (new Counters($this->folders->paths))->exist() ? [$note] : []];
        }
        [$totals, $counters] = $counts->totals($this->key, [...$where, ...$this->hour]);
        $groups = $totals ? $counters->withProfiles($this->key, $totals, [], $left) : [];
        return [$groups, $counts->history($this->key, $this->group, $where), $counters->notes()];
    }

    /** @return list<array<string, mixed>> */
    private function savedReleases(): array
    {
        $releases = [];
        foreach (Group::by('release', $this->runs) as $group) {
            $starts = array_map(static fn (Run $run) => (float) $run->meta['started_at'], $group->members);
            $releases[] = Counts::release("$group->key", min([INF, ...$starts])) + ['hours' => []];
        }
        return $releases;
    }

    /**
     * @param list<Run> $left
     * @param list<Group> $groups
     * @return list<array<string, mixed>>
     */
    private function entries(array $left, array $groups): array
    {
        $positions = array_flip(array_map(static fn ($group) => self::groupId($group->key), $groups));
        $left = array_column($left, null, 'file');
        $entries = [];
        foreach ($this->runs as $run) {
            $isLeft = isset($left[$run->file]);
            $group = $isLeft ? $positions[self::groupId($run->value($this->key))] ?? null : null;
            $number = $this->numbers[$run->file];
            $entries[] = Entry::of($run, $this->folders) + compact('number', 'group', 'isLeft');
        }
        foreach ($this->leftOut->unreadable as $file => $reason) {
            $isLeft = $this->hour === [] && $this->filter->leavesName($this->folders->name($file));
            $entries[] = Entry::unreadable($file, $reason, $this->folders)
                + ['number' => $this->numbers[$file], 'group' => null, 'isLeft' => $isLeft];
        }
        return $entries;
    }

    /** @return array<string, mixed> */
    private function row(Group $group): array
    {
        $least = self::ABOUT * $group->knownPercentile(100);
        $slowest = current(array_filter($group->members, static fn (Run $run) => $run->duration >= $least));
        $isComparable = static fn (Run $run) => $run->hasTimes() && !$run->isMerged() && !$run->isCold();
        return [
            'id' => self::groupId($group->key),
            'key' => $group->key ?? ListPage::NO_KEY,
            'slowest' => $slowest ? $this->folders->id($slowest->file) : null,
            'doubts' => array_map(static fn (Doubt $doubt) => $doubt->label(), $group->doubts()),
            'canCompare' => count(array_filter($group->members, $isComparable)) >= Split::LEAST_RUNS,
        ] + TrafficJson::group($group);
    }

    /** @return list<string> */
    private function onSubfolders(): array
    {
        $names = $this->folders->subfolders();
        $listed = Format::some($names, self::MOST_SUBFOLDERS);
        return $names === [] ? [] : ["Subfolders are left out: $listed. To add them, run `xprof serve DIR DIR/*/`."];
    }
}
