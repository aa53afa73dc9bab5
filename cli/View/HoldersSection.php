<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\HolderChanges;
use Xprof\Cli\Analysis\Holders;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;
use Xprof\Cli\Text\Unit;

/**
 * What keeps the memory, in a summary and in a diff. A path is never shortened: each step may be the one to fix.
 *
 * @phpstan-import-type Row from Holders
 * @phpstan-type Line array{figures: list<string>, path: string, style: Style, details: list<string>}
 */
final class HoldersSection
{
    private const ROWS = 5;
    private const LEAST_SHARE = 0.01;

    /** @param ?int $limit the most rows of the program's; with null, a few, and only those that matter */
    public static function print(Figures $figures, Output $out, ?int $limit): void
    {
        $holders = $figures->holders();
        if ($holders->rows === []) {
            return;
        }
        $runs = $figures->meta['runs'];
        $least = $holders->total * self::LEAST_SHARE;
        $shown = array_filter(
            array_slice($holders->ofProgram(), 0, $limit ?? self::ROWS),
            static fn (array $row, int $rank) => $rank === 0 || $limit !== null || $row['bytes'] >= $least,
            ARRAY_FILTER_USE_BOTH,
        );
        $lines = array_map(static fn (array $row) => self::line($row, $runs, Style::Accent), $shown);
        foreach (['cycles' => 0, 'engine' => $least, 'unattributed' => 0] as $kind => $leastOfKind) {
            foreach ($holders->rows as $row) {
                if ($row['kind'] === $kind && $row['bytes'] >= $leastOfKind && !in_array($row, $shown, true)) {
                    [$shown[], $lines[]] = [$row, self::line($row, $runs, Style::Faint)];
                }
            }
        }
        $others = $holders->total - array_sum(array_column($shown, 'bytes'));
        if ($others > 0) {
            $objects = array_sum(array_column($holders->rows, 'objects')) - array_sum(array_column($shown, 'objects'));
            $sizes = [Format::bytes($others / $runs), self::objects($objects / $runs)];
            $lines[] = ['figures' => $sizes, 'path' => 'all other holders', 'style' => Style::Faint, 'details' => []];
        }
        $perRun = $runs > 1 ? ' per run' : '';
        $out->heading('What keeps the memory: ' . Format::bytes($holders->total / $runs) . $perRun);
        self::printLines($lines, $out);
    }

    public static function printChanges(HolderChanges $changes, Output $out, ?int $limit): void
    {
        ['before' => $before, 'after' => $after, 'change' => $change] = $changes->total;
        $growth = Format::signed(Unit::Bytes, $change);
        $out->heading('What keeps the memory: ' . self::fromTo($before, $after) . " ($growth)");
        $largest = max([0, ...array_map(abs(...), array_column($changes->rows, 'change'))]);
        $least = $limit === null ? 0 : $largest * self::LEAST_SHARE;
        $shown = array_filter($changes->rows, static fn (array $row) => abs($row['change']) > $least);
        $lines = array_map(static fn (array $row) => [
            'figures' => [
                Format::signed(Unit::Bytes, $row['change']),
                ($row['objects'] > 0 ? '+' : '') . self::objects($row['objects']),
            ],
            'path' => $row['path'],
            'style' => $row['change'] > 0 ? Style::Bad : Style::Good,
            'details' => [self::fromTo($row['before'], $row['after'])],
        ], array_slice($shown, 0, $limit));
        self::printLines($lines, $out);
        Table::printRest(count($changes->rows) - count($lines), $out);
    }

    private static function fromTo(int|float $before, int|float $after): string
    {
        return 'from ' . Format::bytes($before) . ' to ' . Format::bytes($after);
    }

    private static function objects(int|float $count): string
    {
        return $count == 0 ? '' : Format::count($count) . (abs($count) == 1 ? ' object ' : ' objects');
    }

    /**
     * @param Row $row
     * @return Line
     */
    private static function line(array $row, int $runs, Style $style): array
    {
        $count = $row['values'] > $runs ? ' × ' . Format::count($row['values'] / $runs) : '';
        $type = $row['type'] === null ? '' : $row['type'] . $count;
        $mostly = $row['kind'] === 'cycles' ? $type : implode(': ', array_filter([$row['mostly'], $type]));
        return [
            'figures' => [Format::bytes($row['bytes'] / $runs), self::objects($row['objects'] / $runs)],
            'path' => $row['path'] . ($row['rest'] ? ' (the rest)' : ''),
            'style' => $style,
            'details' => array_values(array_filter([
                $row['owner'] === null ? null : "a property of {$row['owner']}",
                $row['also'] === null ? null : "also held by {$row['also']}",
                $mostly === '' ? null : "mostly $mostly",
                $row['allocated_by'] === null ? null : "allocated by {$row['allocated_by']}",
            ])),
        ];
    }

    /** @param array<Line> $lines */
    private static function printLines(array $lines, Output $out): void
    {
        $widths = [];
        foreach ($lines as $line) {
            foreach ($line['figures'] as $column => $text) {
                $widths[$column] = max($widths[$column] ?? 0, strlen($text));
            }
        }
        foreach ($lines as $line) {
            $lead = '  ';
            foreach (array_filter($widths) as $column => $width) {
                $lead .= str_pad($line['figures'][$column], $width, ' ', STR_PAD_LEFT) . '  ';
            }
            $out->line($lead . $out->paint(Text::clean($line['path']), $line['style']));
            foreach ($line['details'] as $detail) {
                $out->line(str_repeat(' ', strlen($lead)) . Text::clean($detail));
            }
        }
    }
}
