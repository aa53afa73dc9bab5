<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Failure;
use Xprof\Cli\Terminal\Text;

/** What is typed into the list's filter: conditions of `--where` and plain words, which must all hold. */
final class Filter
{
    /** Quotes keep spaces, as in a shell. One that is never closed is a character like any other. */
    private const QUOTED = '(?|"([^"]*)"|\'([^\']*)\')';
    /** A path or an option, such as `/search?q=1` or `--queue=mail`, has no key. */
    private const KEY = '[\w\x80-\xFF][^\s/=<>!"\']*';
    private const OPERATOR = '(?:[!<>=]=|[=<>])';
    private const UNIT = '(?<=\d) (?:us|µs|ms|s|min|m|h|d)(?![^\s,])';
    private const JOINERS = ['--where', 'and', '&&', ''];

    /** @var list<string> */
    private array $conditions = [];
    /** @var list<string> */
    private array $words = [];

    /** @param \DateTimeZone $zone the reader's, in which the list shows times */
    private function __construct(string $text, private readonly \DateTimeZone $zone)
    {
        $rest = '(?:' . self::QUOTED . '|\S)';
        $spaced = self::KEY . ' +' . self::OPERATOR . " *$rest*|" . self::KEY . " *[<>]=? *$rest*";
        preg_match_all("~(?:$spaced)(?:" . self::UNIT . ",?)?|$rest+~", $text, $terms);
        foreach ($terms[0] as $term) {
            $term = (string) preg_replace('~' . self::QUOTED . '~', '$1', rtrim($term, ','));
            if (preg_match('~^' . self::KEY . ' *' . self::OPERATOR . '~', $term) === 1) {
                $this->conditions[] = $term;
            } elseif (!in_array($term, self::JOINERS, true)) {
                $this->words[] = $term;
            }
        }
    }

    public static function of(Request $request): self
    {
        $zone = $request->value('zone');
        $isKnown = in_array($zone, \DateTimeZone::listIdentifiers(\DateTimeZone::ALL_WITH_BC), true);
        return new self($request->value('filter') ?? '', new \DateTimeZone($isKnown ? "$zone" : 'UTC'));
    }

    /**
     * @param list<Run> $runs
     * @return list<Run>
     * @throws Failure if a condition is malformed, or nothing is left
     */
    public function apply(array $runs): array
    {
        $runs = (new Selection($runs))->where($this->conditions);
        foreach ($runs === [] ? [] : $this->words as $word) {
            $runs = array_values(array_filter($runs, fn (Run $run) => self::has($this->text($run), $word)))
                ?: throw new NoMatch("no profile that is left has '$word' in its request, labels, file name or time");
        }
        return $runs;
    }

    /** Whether it leaves a file of which only the name is known. */
    public function leavesName(string $name): bool
    {
        $isMissing = static fn (string $word) => !self::has(Text::clean($name), $word);
        return $this->conditions === [] && array_filter($this->words, $isMissing) === [];
    }

    private function text(Run $run): string
    {
        $entry = Entry::of($run);
        $time = (new \DateTimeImmutable('@' . (int) $entry['time']))->setTimezone($this->zone)->format('Y-m-d H:i:s');
        return implode("\n", [$entry['subject'], $entry['tags'], $entry['file'], $entry['failure'], $time]);
    }

    private static function has(string $text, string $word): bool
    {
        return preg_match('/' . preg_quote(Text::clean($word), '/') . '/iu', $text) === 1;
    }
}
