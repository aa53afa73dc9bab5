<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Source\Sources;
use Xprof\Cli\Text\Format;

/**
 * The lines of a sampled profile's functions, with as much of their source as is worth reading.
 *
 * A function has one listing, or one for each place or version of its code. A row's `costs` are those of
 * Profile::lines(), and are empty for a line without samples. `template` is the line of the template that it was
 * compiled from.
 *
 * @phpstan-type Row array{line: int, costs: array<string, int|float>, text: ?string, template: ?int}
 * @phpstan-type Listing array{name: string, file: string, template: ?string, notes: list<string>, rows: list<Row>}
 * @phpstan-type Recorded array{
 *     name: string, file: string, first: int, last: int, costs: array<int, array<string, int|float>>
 * }
 */
final class Lines
{
    private const COSTS = ['wt' => 0, 'total_wt' => 0, 'ct' => 0, 'total_ct' => 0, 'cpu' => 0, 'total_cpu' => 0];
    /** Of a longer function, only the lines around those with samples are listed. */
    private const MOST_WHOLE = 60;
    private const CONTEXT = 2;
    private const MOST_COLUMNS = 240;
    /** With fewer, a share is off by ten points or more in one profile of twenty. */
    private const ENOUGH_SAMPLES = 100;
    /** Only a function's own work can be misplaced, which is worth saying from this share of its time. */
    private const LEAST_OWN_SHARE = 0.1;
    private const BLURRED = 'Self time is sure only for a loop as a whole: that of a line without a call, such as '
        . 'arithmetic, may show on a line near it.';
    private const MASKED = 'Outside functions and in files of settings, … stands for strings, comments and HTML, '
        . 'which may be secret.';

    /** @var array<string, Recorded> by file */
    private array $recorded = [];
    private readonly Sources $sources;

    /** @param bool $withText whether to read the source, rather than give only the lines' numbers */
    public function __construct(private readonly Figures $figures, private readonly bool $withText)
    {
        $this->sources = $figures->sources();
        foreach ($figures->profile->lines(precise: true) as $row) {
            ['name' => $name, 'file' => $file, 'first_line' => $first, 'last_line' => $last] = $row;
            $key = "$file\0$name\0$first\0$last";
            $code = ['name' => $name, 'file' => $file, 'first' => $first, 'last' => $last, 'costs' => []];
            $this->recorded[$key] ??= $code;
            $this->recorded[$key]['costs'][$row['line']] = array_intersect_key($row, self::COSTS);
        }
        ksort($this->recorded, SORT_STRING);
    }

    /**
     * A template's frame has the lines of the code that it was compiled to.
     *
     * @param ?int $limit how many of the costliest lines a long listing keeps
     * @return list<Listing>
     */
    public function of(string $name, ?int $limit): array
    {
        $view = $this->figures->kind($name) === 'view' ? $this->figures->file($name) : null;
        $listings = [];
        foreach ($this->recorded as $code) {
            $isOfView = $view !== null && in_array($view, [$code['file'], $this->templateOf($code)], true);
            if ($code['name'] === $name || $isOfView) {
                $listings[] = $this->listing($code, $limit);
            }
        }
        return $listings;
    }

    /** @return list<Listing> */
    public function all(): array
    {
        return array_values(array_map(fn (array $code) => $this->listing($code, null), $this->recorded));
    }

    /** @param Recorded $code */
    private function templateOf(array $code): ?string
    {
        return $this->sources->templates->find($code['file'], (int) array_key_first($code['costs']))['file'] ?? null;
    }

    /**
     * @param Recorded $code
     * @return Listing
     */
    private function listing(array $code, ?int $limit): array
    {
        ['name' => $name, 'file' => $file, 'first' => $first, 'last' => $last, 'costs' => $costs] = $code;
        $function = $this->figures->all()->kind($name) === 'function' ? $name : null;
        $source = $this->withText ? $this->sources->read($file, $function, $first, $last) : null;
        $isWithin = static fn (int $line) => $line >= $first && $line <= $last;
        $text = array_filter($source['text'] ?? [], $isWithin, ARRAY_FILTER_USE_KEY);
        $numbers = self::chosen($costs, $text, $function !== null, $limit);
        $text = self::unindented(array_intersect_key($text, array_flip($numbers)));

        $rows = array_map(fn (int $line) => [
            'line' => $line,
            'costs' => $costs[$line] ?? [],
            'text' => $text[$line] ?? null,
            'template' => isset($costs[$line]) ? $this->sources->templates->find($file, $line)['line'] ?? null : null,
        ], $numbers);
        $notes = array_values(array_filter([
            $source['note'] ?? null,
            ($source['isMasked'] ?? false) && str_contains(implode('', $text), '…') ? self::MASKED : null,
            ...self::doubts($code, $numbers),
        ]));
        $template = $this->templateOf($code);
        return ['name' => $name, 'file' => $file, 'template' => $template, 'notes' => $notes, 'rows' => $rows];
    }

    /**
     * @param Recorded $code
     * @param list<int> $listed
     * @return list<?string>
     */
    private static function doubts(array $code, array $listed): array
    {
        $costs = $code['costs'];
        $samples = array_sum(array_column($costs, 'total_ct'));
        $rough = 'These shares are rough: they come from ' . Format::counted((int) $samples, 'sample')
            . '. Add up more runs, or lower xprof.interval_us.';
        $isCut = array_diff_key($costs, array_flip($listed)) !== [];
        $isBlurred = $code['last'] > $code['first']
            && array_sum(array_column($costs, 'ct')) >= $samples * self::LEAST_OWN_SHARE;
        return [
            $isCut ? 'Cheaper lines are left out; --limit 0 shows all that have samples.' : null,
            $samples < self::ENOUGH_SAMPLES ? $rough : null,
            $isBlurred ? self::BLURRED : null,
        ];
    }

    /**
     * @param array<int, array<string, int|float>> $costs by line
     * @param array<int, string> $text likewise
     * @return list<int>
     */
    private static function chosen(array $costs, array $text, bool $isFunction, ?int $limit): array
    {
        $isWhole = $isFunction && $text !== [] && count($text) <= self::MOST_WHOLE;
        uasort($costs, static fn (array $a, array $b) => $b['total_wt'] <=> $a['total_wt']);
        // A long function keeps its first line, which says what it is.
        $chosen = $isWhole ? $text : array_slice($text, 0, (int) $isFunction, true);
        foreach (array_keys(array_slice($costs, 0, $isWhole ? null : $limit, true)) as $line) {
            $chosen[$line] = '';
            for ($near = $line - self::CONTEXT; $near <= $line + self::CONTEXT; $near++) {
                $chosen += isset($text[$near]) ? [$near => ''] : [];
            }
        }
        ksort($chosen);
        return array_keys($chosen);
    }

    /**
     * @param array<int, string> $lines
     * @return array<int, string> with spaces for tabs, without the indent that all have, and not too long
     */
    private static function unindented(array $lines): array
    {
        $lines = array_map(static fn (string $line) => rtrim(str_replace("\t", '    ', $line)), $lines);
        $indents = array_map(static fn (string $line) => strspn($line, ' '), array_filter($lines));
        $indent = $indents === [] ? 0 : min($indents);
        $cut = '/^.{' . self::MOST_COLUMNS . '}[\x80-\xBF]*+\K.+/s';
        $shorten = static fn (string $line) => (string) preg_replace($cut, '…', substr($line, $indent));
        return array_map($shorten, $lines);
    }
}
