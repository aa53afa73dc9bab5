<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Deploy\Deploy;
use Xprof\Cli\Analysis\Deploy\Requests;
use Xprof\Cli\Analysis\Deploy\RouteChange;
use Xprof\Cli\Analysis\Deploy\Side;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** What `diff` prints before the functions: the sides, their routes, and the findings that are new or gone. */
final class DeployPage
{
    /** A proven change is spelled out if the figures of the whole sides are this far from it. */
    private const NOTABLE = 0.1;

    /** @return bool whether it printed more than the sides */
    public static function print(Deploy $deploy, ?int $limit, Output $out): bool
    {
        foreach (['Before' => $deploy->before, 'After ' => $deploy->after] as $label => $side) {
            $out->paragraph($side->name . self::extent($side), $out->paint($label, Style::Strong) . '  ');
        }
        if ($deploy->routes !== []) {
            self::routes($deploy->routes, $limit, $out);
        }
        array_map($out->note(...), $deploy->notes());
        foreach ($deploy->findings as $state => $findings) {
            foreach ($findings as $finding) {
                self::finding($finding, $state === 'new', $out);
            }
        }
        return $deploy->routes !== [] || array_filter($deploy->findings) !== [];
    }

    /** @return array<string, mixed> the keys that `diff --json` has for them */
    public static function json(Deploy $deploy, ?int $limit): array
    {
        $side = static fn (?Requests $of) => $of === null ? null : [
            'requests' => $of->count,
            'p50' => $of->value('p50'),
            'p95' => $of->value('p95'),
            'total' => $of->total,
            'failed' => $of->failed,
            'queries' => $of->queries,
        ];
        return [
            'sides' => ['before' => $deploy->before->name, 'after' => $deploy->after->name],
            'routes' => array_map(static fn (RouteChange $change) => [
                'route' => $change->route,
                'before' => $side($change->before),
                'after' => $side($change->after),
                'verdict' => $change->verdict,
                'proven' => (object) $change->proven,
            ], array_slice($deploy->routes, 0, $limit)),
            'findings' => array_map(static fn (array $all) => array_map(Json::finding(...), $all), $deploy->findings),
        ];
    }

    private static function extent(Side $side): string
    {
        if ($side->period === null) {
            $meta = $side->sum?->meta();
            return $meta !== null && $meta['runs'] > 1 ? ', the mean of ' . Format::runs($meta) : '';
        }
        [$from, $to] = array_map(static fn (int $at) => gmdate('Y-m-d H:i', intdiv($at, 1_000_000)), $side->period);
        $requests = Format::counted(array_sum(array_column($side->routes, 'count')), 'request');
        return ", $requests from $from to " . (strncmp($from, $to, 10) === 0 ? substr($to, 11) : $to) . ' UTC';
    }

    /** @param list<RouteChange> $routes */
    private static function routes(array $routes, ?int $limit, Output $out): void
    {
        $shown = array_slice($routes, 0, $limit);
        $sides = array_filter([...array_column($shown, 'before'), ...array_column($shown, 'after')]);
        $isRecorded = array_filter(array_column($sides, 'queries'), is_float(...)) !== [];
        $measures = array_diff(RouteChange::MEASURES, $isRecorded ? [] : ['queries']);
        $table = new Table([Column::text(''), ...$measures, Column::text('route')]);
        foreach ($shown as $change) {
            $style = ['worse' => Style::Bad, 'better' => Style::Good][$change->verdict] ?? Style::Faint;
            $table->add([
                new Cell($change->verdict, $style),
                ...array_map(static fn (string $measure) => self::cell($change, $measure), $measures),
                new Cell($change->route ?? ListPage::NO_KEY, Style::Accent),
            ], self::atLikeHours($change));
        }
        $counts = array_count_values(array_column($routes, 'verdict')) + ['worse' => 0, 'better' => 0];
        ['worse' => $worse, 'better' => $better] = $counts;
        $heading = $worse + $better === 0
            ? 'No route is proven to have changed'
            : 'Of ' . Format::counted(count($routes), 'route') . ", $worse got worse and $better better";
        $table->print($out, $heading, count($routes) - count($shown));
    }

    private static function cell(RouteChange $change, string $measure): Cell
    {
        return new Cell(
            self::pair($measure, $change->before?->value($measure), $change->after?->value($measure)),
            isset($change->proven[$measure]) ? ($change->isWorse($measure) ? Style::Bad : Style::Good) : Style::Plain,
        );
    }

    /** The figures that decided, where the row's own would mislead. */
    private static function atLikeHours(RouteChange $change): ?string
    {
        $parts = [];
        foreach ($change->proven as $measure => ['before' => $was, 'after' => $now]) {
            $distance = abs($change->before?->value($measure) - $was) + abs($change->after?->value($measure) - $now);
            if ($distance > self::NOTABLE * min($was, $now)) {
                $parts[] = "$measure " . self::pair($measure, $was, $now);
            }
        }
        return $parts === [] ? null : 'at like times of day: ' . implode(', ', $parts);
    }

    /** A figure that is the same on both sides, and a unit that is, is written once. */
    private static function pair(string $measure, int|float|null ...$values): string
    {
        [$was, $now] = array_map(static fn (int|float|null $value) => match (true) {
            $value === null => '-',
            $measure === 'queries' => number_format($value, $value < 99.95 ? 1 : 0),
            $measure === 'failed' => $value == 0 ? '0' : ($value < 0.0005 ? '<0.1%' : Format::share($value, 1)),
            default => Format::time($value),
        }, $values);
        $isSameUnit = str_contains($was, ' ') && strstr($was, ' ') === strstr($now, ' ');
        return $was === $now ? $now : ($isSameUnit ? strstr($was, ' ', true) : $was) . " → $now";
    }

    private static function finding(Finding $finding, bool $isNew, Output $out): void
    {
        $out->heading(($isNew ? 'New: ' : 'Gone: ') . $finding->title
            . ($finding->routes === [] ? '' : ' in ' . FindingList::routes($finding))
            . ($finding->file === null ? '' : ", at {$finding->place()}"));
        $out->paragraph($finding->text(), '  ', $isNew ? Style::Plain : Style::Faint);
        if ($isNew) {
            $out->paragraph((string) $finding->remedy, '  ', Style::Good);
        }
    }
}
