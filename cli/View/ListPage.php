<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Traffic\Doubt;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** What `list` prints. */
final class ListPage
{
    public const NO_KEY = '(none)';
    private const COSTLIEST = 5;

    /** @param non-empty-list<Run> $runs */
    public static function runs(array $runs, ?int $limit, Output $out): void
    {
        $all = new Group(null, $runs);
        $shown = array_slice($all->members, 0, $limit);
        $labels = array_map(static fn (Run $run) => Format::labels($run->meta['labels']), $shown);
        // A shortened path would be of no use, so on a terminal each gets a line.
        $isInline = $out->width() === PHP_INT_MAX;
        $table = new Table([
            'duration',
            Column::text('status'),
            $all->requests === $all->runs ? null : Column::optional('weight'),
            Column::optional('started, UTC', isText: true),
            Column::text('subject'),
            array_filter($labels) === [] ? null : Column::text('labels'),
            $isInline ? Column::text('file') : null,
        ]);
        foreach ($shown as $row => $run) {
            $table->add([
                $run->hasTimes() ? Format::time($run->duration) : '',
                self::status($run),
                Format::count($run->weight),
                $run->meta['started_at'] === null ? '' : gmdate('Y-m-d H:i:s', (int) $run->meta['started_at']),
                ($run->isMerged() ? "(the mean of {$run->meta['runs']} runs) " : '') . $run->meta['subject'],
                $labels[$row],
                $run->file,
            ], below: $isInline ? null : $run->file);
        }
        self::head($runs, $out);
        $table->print($out, rest: count($runs) - count($shown));
    }

    /** What the summary of several files has before its tables. */
    public static function costliest(Tally $tally, ?int $limit, Output $out): void
    {
        [$routes, $bias] = [$tally->routes(), $tally->bias()];
        if ($routes !== []) {
            $counted = Format::counted(array_sum(array_column($tally->counted, 'requests')), 'request');
            $out->heading('The costliest routes' . ($tally->counted === [] ? '' : ", of $counted counted"));
            self::groups(Run::ROUTE, $routes, $limit ?? self::COSTLIEST, $out, '; `xprof list --by route` shows all');
        }
        array_map($out->note(...), [...$tally->notes, ...array_filter([$bias])]);
    }

    /** @param list<Run> $runs */
    public static function head(array $runs, Output $out): void
    {
        $requests = array_sum(array_column($runs, 'weight'));
        $stands = $requests === count($runs) ? '' : ', standing for ' . Format::count($requests) . ' runs';
        $starts = array_filter(array_map(static fn (Run $run) => (int) $run->meta['started_at'], $runs));
        self::printHead(Format::counted(count($runs), 'profile') . $stands, $starts, $out);
    }

    /** @param list<Group> $groups from the counters */
    public static function countedHead(array $groups, Output $out): void
    {
        $counts = array_filter(array_column($groups, 'counts'));
        $requests = Format::counted(array_sum(array_column($groups, 'requests')), 'request');
        $profiles = Format::counted(array_sum(array_column($groups, 'runs')), 'profile');
        $starts = [...array_column($counts, 'first'), ...array_column($counts, 'last')];
        $seconds = array_map(static fn (int $start) => intdiv($start, 1_000_000), $starts);
        self::printHead("$requests counted and $profiles saved", $seconds, $out);
    }

    /** @param array<int> $starts of requests, in Unix time */
    private static function printHead(string $text, array $starts, Output $out): void
    {
        $time = static fn (int $start) => gmdate('Y-m-d H:i', $start);
        $period = $starts === [] ? '' : ", from {$time(min($starts))} to {$time(max($starts))} UTC";
        $out->paragraph($text . $period, style: Style::Strong);
        $out->line();
    }

    /**
     * The first rows; of hours or days the latest, in their order.
     *
     * @param list<Group> $groups
     * @return list<Group>
     */
    public static function shown(string $key, array $groups, ?int $limit): array
    {
        if (!isset(Run::PERIODS[$key])) {
            return array_slice($groups, 0, $limit);
        }
        usort($groups, static fn (Group $a, Group $b) => $a->key <=> $b->key);
        return array_slice($groups, -($limit ?? 0));
    }

    /**
     * @param list<Group> $groups
     * @param string $remedy how to see the rows beyond the limit
     */
    public static function groups(string $key, array $groups, ?int $limit, Output $out, string $remedy): void
    {
        $shown = self::shown($key, $groups, $limit);
        $queries = array_map(static fn (Group $group) => $group->counts?->meanQueries(), $shown);
        $hasMemory = array_filter($shown, static fn (Group $group) => (bool) $group->meanLeft()) !== [];
        $whole = array_sum(array_column($groups, 'total'));
        $notes = Doubt::notesOn($shown);
        $hasWeights = array_column($shown, 'requests') !== array_column($shown, 'runs');
        $table = new Table([
            'total',
            Column::optional('%'),
            $hasWeights ? 'requests' : null,
            $hasWeights ? Column::optional('saved') : 'runs',
            'p50',
            'p95',
            Column::optional('p99'),
            'max',
            array_filter($queries) === [] ? null : Column::optional('queries'),
            ...$hasMemory ? [Column::optional('peak'), 'left'] : [null, null],
            array_sum(array_column($shown, 'failed')) > 0 ? 'failed' : null,
            $notes === [] ? null : 'doubt',
            Column::text($key),
        ]);
        foreach ($shown as $row => $group) {
            $percentiles = array_map($group->knownPercentile(...), [50, 95, 99, 100]);
            $doubt = $group->doubts()[0] ?? null;
            $memory = [$group->meanPeak(), $group->meanLeft()];
            $table->add([
                Format::time($group->total),
                new Cell(Format::share($group->total, $whole), Style::Faint),
                Format::count($group->requests),
                Format::count($group->runs),
                ...array_map(static fn (?int $time) => $time === null ? '-' : Format::time($time), $percentiles),
                $queries[$row] === null ? '-' : number_format($queries[$row], 1),
                ...array_map(static fn (?int $bytes) => $bytes === null ? '-' : Format::bytes($bytes), $memory),
                new Cell(Format::count($group->failed), $group->failed > 0 ? Style::Bad : Style::Faint),
                new Cell($doubt?->label() ?? '', Style::Warning),
                $group->key === null ? new Cell(self::NO_KEY, Style::Faint) : new Cell($group->key, Style::Accent),
            ]);
        }
        $table->print($out, rest: count($groups) - count($shown), remedy: $remedy);
        array_map($out->note(...), $notes);
    }

    private static function status(Run $run): Cell
    {
        $ending = $run->meta['ending'] === 'normal' ? null : $run->meta['ending'];
        $ending ??= $run->meta['failed'] && !$run->meta['status'] ? 'failed' : null;
        $words = trim("{$run->meta['status']} $ending") . ($run->isCold() ? ' cold' : '');
        return new Cell(trim($words), $run->meta['failed'] ? Style::Bad : Style::Plain);
    }
}
