<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;

/** A table that fits the terminal. */
final class Table
{
    private const GAP = '  ';
    public const REMEDY = '; --limit 0 shows all';
    /** Optional columns give way until the text has this much. */
    private const FAIR_TEXT_WIDTH = 40;
    private const LEAST_TEXT_WIDTH = 12;

    /** @var array<int, Column> by the position of their cells in a row */
    private readonly array $columns;
    /** @var non-empty-list<array<int, Cell>> the headings first */
    private array $rows;
    /** @var array<int, string> by row */
    private array $below = [];

    /** @param list<Column|string|null> $columns a string heads a column of figures; null leaves its cells out */
    public function __construct(array $columns)
    {
        $columns = array_filter($columns, static fn ($one) => $one !== null);
        $this->columns = $columns = array_map(static fn ($one) => is_string($one) ? new Column($one) : $one, $columns);
        $this->rows = [array_map(static fn (Column $column) => new Cell($column->heading, Style::Faint), $columns)];
    }

    /**
     * @param list<Cell|string> $cells one for each column
     * @param ?string $below a line under the row, which is never shortened
     */
    public function add(array $cells, ?string $below = null): void
    {
        if ($below !== null) {
            $this->below[count($this->rows)] = Text::clean($below);
        }
        $this->rows[] = array_map(static fn (Cell|string $cell) => is_string($cell) ? new Cell($cell) : $cell, $cells);
    }

    /** @param int $rest how many rows were left out */
    public function print(Output $out, ?string $heading = null, int $rest = 0, string $remedy = self::REMEDY): void
    {
        if ($heading !== null) {
            $out->heading($heading);
        }
        $widths = $this->fit($out->width());
        foreach ($this->rows as $number => $row) {
            $line = '';
            foreach ($widths as $index => $width) {
                $text = Text::shorten($row[$index]->text, $width);
                $padding = str_repeat(' ', $width - Text::width($text));
                $text = $out->paint($text, $row[$index]->style);
                $line .= self::GAP . ($this->columns[$index]->isText ? $text . $padding : $padding . $text);
            }
            $out->line(rtrim($line));
            if (isset($this->below[$number])) {
                $out->line(self::GAP . self::GAP . $out->paint($this->below[$number], Style::Faint));
            }
        }
        self::printRest($rest, $out, $remedy);
    }

    /** Says how many rows were left out, if any. */
    public static function printRest(int $count, Output $out, string $remedy = self::REMEDY): void
    {
        if ($count > 0) {
            $out->paragraph('and ' . Format::count($count) . " more$remedy", self::GAP, Style::Faint);
        }
    }

    /** @return array<int, int> the width of each column that is shown */
    private function fit(int $room): array
    {
        $widths = $fair = $text = [];
        foreach ($this->columns as $index => $column) {
            $widths[$index] = max(array_map(static fn (array $row) => Text::width($row[$index]->text), $this->rows));
            $fair[$index] = $column->isText ? min($widths[$index], self::FAIR_TEXT_WIDTH) : $widths[$index];
            if ($column->isText) {
                $text[$index] = $widths[$index];
            }
        }
        foreach (array_reverse($this->columns, true) as $index => $column) {
            if ($column->isOptional && self::span($fair) > $room) {
                unset($widths[$index], $fair[$index], $text[$index]);
            }
        }
        for ($excess = self::span($widths) - $room; $excess > 0 && $text !== []; $excess--) {
            arsort($text);
            $widest = array_key_first($text);
            if ($text[$widest] <= self::LEAST_TEXT_WIDTH) {
                break;
            }
            $text[$widest]--;
        }
        return array_replace($widths, $text);
    }

    /** @param array<int> $widths */
    private static function span(array $widths): int
    {
        return array_sum($widths) + count($widths) * strlen(self::GAP);
    }
}
