<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Outliers\Split;
use Xprof\Cli\Analysis\Traffic\Doubt;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Failure;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Text\Text;
use Xprof\Cli\View\ListPage;
use Xprof\Cli\View\TrafficJson;

/** The profiles of the directory, filtered and grouped as a request's `filter` and `by` say. */
final class Listing
{
    public readonly string $key;
    private readonly Filter $filter;

    /** @param list<Run> $runs */
    public function __construct(private readonly array $runs, public readonly LeftOut $leftOut, Request $request)
    {
        $this->key = $request->value('by') ?? Run::ROUTE;
        $this->filter = Filter::of($request);
    }

    /**
     * @param ?string $id that of one group, or null for all
     * @return list<Run>
     */
    public function members(?string $id): array
    {
        $runs = $this->filter->apply($this->runs);
        $isMember = fn (Run $run) => self::groupId($run->value($this->key)) === $id;
        return $id === null ? $runs : array_values(array_filter($runs, $isMember));
    }

    /** @return array<string, mixed> as viewer/listing/data.js describes it */
    public function toArray(): array
    {
        try {
            [$groups, $problem] = [Group::by($this->key, $this->members(null)), null];
        } catch (Failure $failure) {
            [$groups, $problem] = [[], Text::clean(ucfirst($failure->getMessage()) . '.')];
        }
        $groupOf = [];
        foreach ($groups as $position => $group) {
            $groupOf += array_fill_keys(array_column($group->members, 'file'), $position);
        }
        $entries = [];
        foreach ($this->runs as $run) {
            $group = $groupOf[$run->file] ?? null;
            $entries[] = Entry::of($run) + ['group' => $group, 'isLeft' => $group !== null];
        }
        foreach ($this->leftOut->unreadable as $file => $reason) {
            $isLeft = $this->filter->leavesName(basename($file));
            $entries[] = Entry::unreadable($file, $reason) + ['group' => null, 'isLeft' => $isLeft];
        }
        $keys = array_diff(array_unique([Run::ROUTE, $this->key, ...(new Selection($this->runs))->keys()]), ['file']);
        return [
            'entries' => $entries,
            'groups' => array_map(self::group(...), $groups),
            'keys' => array_values(array_map(Text::clean(...), $keys)),
            'notes' => Doubt::notesOn($groups),
            'problem' => $problem,
        ];
    }

    /** @return array<string, mixed> */
    private static function group(Group $group): array
    {
        return [
            'id' => self::groupId($group->key),
            'key' => Text::clean($group->key ?? ListPage::NO_KEY),
            'slowest' => Entry::id($group->slowest()->file),
            'doubts' => array_map(static fn (Doubt $doubt) => $doubt->label(), $group->doubts()),
            'canCompare' => count($group->members) >= Split::LEAST_RUNS,
        ] + TrafficJson::group($group);
    }

    /** A condition could not stand for a group: its value may hold a `*`, be missing, or not be UTF-8. */
    private static function groupId(?string $value): string
    {
        return $value === null ? 'none' : hash('xxh64', $value);
    }
}
