<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Traffic\Doubt;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;

/** What `--json` prints of many runs. As in Json, keys may be added, but never renamed or removed. */
final class TrafficJson
{
    /**
     * @param list<Run> $runs
     * @return array<string, mixed>
     */
    public static function runs(array $runs, ?int $limit): array
    {
        $row = static fn (Run $run) => ['file' => $run->file, 'meta' => Json::meta($run->meta)];
        return ['profiles' => array_map($row, array_slice(Run::slowestFirst($runs), 0, $limit))];
    }

    /**
     * @param list<Group> $groups
     * @return array<string, mixed>
     */
    public static function groups(array $groups): array
    {
        return ['groups' => array_map(self::group(...), $groups), 'notes' => Doubt::notesOn($groups)];
    }

    /** @return array<string, mixed> */
    public static function group(Group $group): array
    {
        return [
            'key' => $group->key,
            'runs' => $group->runs,
            'requests' => $group->requests,
            'p50' => $group->percentile(50),
            'p95' => $group->percentile(95),
            'p99' => $group->percentile(99),
            'max' => $group->slowest()->duration,
            'total' => $group->total,
            'failed' => $group->failed,
            'slowest' => $group->slowest()->file,
            'doubts' => array_column($group->doubts(), 'value'),
        ];
    }
}
