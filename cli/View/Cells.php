<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Text\Format;

/** The cells that several tables have. */
final class Cells
{
    /** What a heading adds for a table without the libraries. */
    public static function scope(Figures $figures): string
    {
        return $figures->isOwnOnly() ? ': your code, with the libraries that it calls' : '';
    }

    /** @return array{Cell, Cell} a cost and its share of the whole, highlighted when it is large */
    public static function cost(Metric $metric, int|float $value, int|float $whole, bool $isBlame = true): array
    {
        $style = match (true) {
            !$isBlame || $whole <= 0 || $value < $whole / 10 => Style::Plain,
            $value < $whole / 3 => Style::Warning,
            default => Style::Bad,
        };
        // Costs of opposite signs cancel, so they are not shares of their sum.
        $share = $metric->isSigned ? '' : Format::share($value, $whole);
        return [
            new Cell(self::amount($metric, $value), $style),
            new Cell($share, $style === Style::Plain ? Style::Faint : $style),
        ];
    }

    public static function amount(Metric $metric, int|float $value): string
    {
        return $metric->isSigned ? Format::signed($metric->unit, $value) : Format::of($metric->unit, $value);
    }

    public static function shareHeading(Metric $metric): string
    {
        return $metric->isSigned ? '' : '%';
    }

    /** The application's own functions stand out: they are what its author can change. */
    public static function name(Figures $figures, string $name): Cell
    {
        return new Cell($name, $figures->isOwn($name) ? Style::Accent : Style::Plain);
    }
}
