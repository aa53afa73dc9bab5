<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Outliers\Search;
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
     * @param list<string> $notes
     * @return array<string, mixed>
     */
    public static function groups(array $groups, array $notes): array
    {
        return ['groups' => array_map(self::group(...), $groups), 'notes' => [...$notes, ...Doubt::notesOn($groups)]];
    }

    /** @return array<string, mixed> as Json::diff(), with the typical runs `before` and the slow ones `after` */
    public static function outliers(Search $search, ?int $limit): array
    {
        $outliers = $search->outliers;
        $causes = array_column($outliers->causes(onlyNotable: false), null, 'name');
        $keys = array_combine(Metric::keys($outliers->metrics), Metric::keys($outliers->metrics));
        $facts = array_flip(['file', 'line', 'kind', 'route', 'worst']);
        $row = static function (int|string $name) use ($outliers, $causes, $keys, $facts): array {
            $cause = $causes[$name] ?? null;
            return [
                'name' => "$name",
                ...Json::bySide(array_map(static fn (string $key) => $outliers->of("$name", $key), $keys)),
                ...array_intersect_key($outliers->sources[$name], $facts),
                'explains' => $cause->time ?? 0,
                'share' => $outliers->shareOf("$name"),
                ...$cause === null ? [] : [
                    'worst' => $cause->worst,
                    'caller' => $cause->caller,
                    'mostly_in' => $cause->mostlyIn,
                    'seen_in' => $cause->seenIn,
                    'slow_runs' => $cause->slowRuns,
                ],
            ];
        };
        $metrics = array_keys($outliers->metrics);
        return [
            'meta' => array_map(Json::meta(...), $search->meta),
            'notes' => $search->notes,
            'totals' => Json::bySide(array_map($outliers->total(...), array_combine($metrics, $metrics))),
            'functions' => array_map($row, array_slice(array_keys($causes + $outliers->sources), 0, $limit)),
            'statements' => array_map($row, array_slice($outliers->statements(), 0, $limit)),
            'calls' => array_map($row, array_slice($outliers->busier(), 0, $limit)),
            'labels' => array_slice($outliers->labels(), 0, $limit),
            'routes' => array_map(
                static fn (array $route) => self::group($route['split']->group)
                    + ['typical' => $route['typical'], 'slow' => $route['slow']],
                $outliers->routes,
            ),
        ];
    }

    /** @return array<string, mixed> */
    public static function group(Group $group): array
    {
        $counts = $group->counts;
        return [
            'key' => $group->key,
            'runs' => $group->runs,
            'requests' => $group->requests,
            'p50' => $group->knownPercentile(50),
            'p95' => $group->knownPercentile(95),
            'p99' => $group->knownPercentile(99),
            'max' => $group->knownPercentile(100),
            'total' => $group->total,
            'failed' => $group->failed,
            'counted' => $counts !== null,
            'cpu' => $counts?->meanCpu(),
            'queries' => $counts?->meanQueries(),
            'query_time' => $counts?->meanQueryTime(),
            'peak' => $group->meanPeak(),
            'left' => $group->meanLeft(),
            'slowest' => $group->members[0]->file ?? null,
            'doubts' => array_column($group->doubts(), 'value'),
        ];
    }
}
