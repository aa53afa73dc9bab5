<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Notes;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Source\Sources;
use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;

/** A brief for a ticket or a coding assistant. What comes from the profile is always quoted as code. */
final class SummaryMarkdown
{
    private const MOST_BYTES = 8000;
    private const CUT = "\n_Shortened to 8 KB. `xprof summary --json` has the rest._\n";
    private const NAME_COLUMNS = 200;
    private const LINES_AROUND = 3;
    private const ROWS = 8;

    public static function of(Figures $figures, Tally $tally, bool $showsSource): string
    {
        $meta = $figures->meta;
        $findings = Findings::of($figures, $tally);
        $subject = $meta['subject'] === null ? '' : ' in ' . self::code($meta['subject']);
        $opening = '# ' . FindingList::HEADING . "$subject\n\n" . Overview::totals($figures) . ".\n"
            . ($findings === [] ? "\n" . FindingList::NOTHING . "\n" : '');

        // By their place on the page, and in the order in which they get room.
        $parts = [];
        foreach ($findings as $index => $finding) {
            $parts[2 * $index] = self::finding($index + 1, $finding, $figures);
        }
        foreach ($showsSource ? $findings : [] as $index => $finding) {
            $parts[2 * $index + 1] = self::source($finding, $figures->sources());
        }
        $notes = array_map(static fn (string $note) => "\nNote: " . self::code($note) . "\n", Notes::onFigures($meta));
        array_push($parts, '', self::functions($figures), self::path($figures), ...$notes);

        $room = self::MOST_BYTES - strlen($opening . self::CUT);
        $kept = [];
        foreach ($parts as $place => $part) {
            if (($room -= strlen($part)) < 0) {
                break;
            }
            $kept[$place] = $part;
        }
        ksort($kept);
        return $opening . implode('', $kept) . ($room < 0 ? self::CUT : '');
    }

    private static function finding(int $number, Finding $finding, Figures $figures): string
    {
        $evidence = implode('', array_map(
            static fn (string|array $part) => is_string($part) ? self::text($part) : self::code($part['name']),
            $finding->sentence,
        ));
        if ($finding->remedy === null) {
            return "\n$finding->title: $evidence\n";
        }
        $gain = $finding->gain($figures->total(Metric::WALL));
        $facts = array_filter([
            'Where' => $finding->file === null ? null : self::code((string) $finding->place()),
            'Routes' => $finding->routes === [] || $figures->meta['runs'] === 1
                ? null
                : self::code(FindingList::routes($finding)),
            'Evidence' => $evidence,
            'Fix' => $finding->remedy,
        ]);
        return "\n## $number. $finding->title" . ($gain === null ? '' : ": $gain") . "\n\n"
            . implode('', array_map(static fn ($key, $fact) => "- $key: $fact\n", array_keys($facts), $facts));
    }

    private static function source(Finding $finding, Sources $sources): string
    {
        $lines = [];
        $code = $finding->line === null ? [] : $sources->around((string) $finding->file, $finding->line);
        foreach ($code as $number => $text) {
            if (abs($number - $finding->line) <= self::LINES_AROUND) {
                $text = Text::shorten(Text::clean(str_replace("\t", '    ', $text)), self::NAME_COLUMNS);
                $lines[] = rtrim(sprintf('%s%4d  %s', $number === $finding->line ? '>' : ' ', $number, $text));
            }
        }
        return self::block('', $lines);
    }

    private static function functions(Figures $figures): string
    {
        $metric = $figures->metrics[$figures->timeMetric()];
        $rows = array_map(
            static fn (string $name) => self::row($figures, $name, $figures->value($name, $metric->selfKey())),
            array_slice($figures->ranked($metric->selfKey()), 0, self::ROWS),
        );
        return self::block("\n## The costliest functions, without their callees\n", $rows);
    }

    private static function path(Figures $figures): string
    {
        $rows = array_map(
            static fn (array $step) => self::row($figures, $step['name'], $step['cost']),
            array_slice(PathTable::steps($figures, $figures->timeMetric()), -self::ROWS),
        );
        return self::block("\n## The heaviest path, where each leads to the next\n", $rows);
    }

    private static function row(Figures $figures, string $name, int|float $cost): string
    {
        [$file, $line] = [$figures->file($name), $figures->value($name, 'line')];
        $place = $figures->kind($name) === 'function' && $file !== null ? "  $file:$line" : '';
        return sprintf('%6s  ', Format::share($cost, $figures->total($figures->timeMetric())))
            . Text::shorten(Text::clean($name . $place), self::NAME_COLUMNS);
    }

    /** @param list<string> $lines none begins with a backtick */
    private static function block(string $heading, array $lines): string
    {
        return $lines === [] ? '' : "$heading\n```\n" . implode("\n", $lines) . "\n```\n";
    }

    private static function code(string $text): string
    {
        $text = Text::shorten(Text::clean($text), self::NAME_COLUMNS);
        preg_match_all('/`+/', $text, $runs);
        $fence = str_repeat('`', 1 + max([0, ...array_map(strlen(...), $runs[0])]));
        return $runs[0] === [] ? "`$text`" : "$fence $text $fence";
    }

    /** A sentence may hold a file's name or a variable's. */
    private static function text(string $text): string
    {
        return addcslashes(Text::clean($text), '\\`*<[');
    }
}
