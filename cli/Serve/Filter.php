<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Failure;
use Xprof\Cli\Text\Text;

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
    private const FIELDS = 'request, labels, file name or time';

    /** @var list<string> */
    public array $conditions = [];
    /** @var list<string> */
    public array $words = [];

    /** @param \DateTimeZone $zone the reader's, in which the list shows times */
    private function __construct(
        private readonly string $text,
        private readonly \DateTimeZone $zone,
        private readonly Folders $folders,
    ) {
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

    public static function of(Request $request, Folders $folders): self
    {
        $zone = $request->value('zone');
        $isKnown = in_array($zone, \DateTimeZone::listIdentifiers(\DateTimeZone::ALL_WITH_BC), true);
        return new self($request->value('filter') ?? '', new \DateTimeZone($isKnown ? "$zone" : 'UTC'), $folders);
    }

    /**
     * A path such as `/api/users/` looks like a regular expression, so that reading is tried last.
     *
     * @param list<Run> $runs
     * @return list<Run>
     * @throws Failure if a condition is malformed, or nothing is left
     */
    public function apply(array $runs): array
    {
        try {
            $left = (new Selection($runs))->where($this->conditions);
            foreach ($left === [] ? [] : $this->words as $word) {
                $left = $this->matching($left, self::literal($word)) ?: $this->matching($left, self::pattern($word))
                    ?: throw new NoMatch("no profile that is left has '$word' in its " . self::FIELDS);
            }
            return $left;
        } catch (Failure $failure) {
            return $this->matching($runs, self::pattern(trim($this->text))) ?: throw $failure;
        }
    }

    /** Whether it leaves a file of which only the name is known. */
    public function leavesName(string $name): bool
    {
        $isMissing = static fn (string $word) => preg_match(self::literal($word), Text::clean($name)) !== 1;
        return $this->conditions === [] && array_filter($this->words, $isMissing) === [];
    }

    /**
     * @param list<Run> $runs
     * @return list<Run> none for a pattern that is not valid
     */
    private function matching(array $runs, ?string $pattern): array
    {
        $matches = fn (Run $run) => $pattern !== null && @preg_grep($pattern, $this->fields($run));
        return array_values(array_filter($runs, $matches));
    }

    /** @return list<string> */
    private function fields(Run $run): array
    {
        $entry = Entry::of($run, $this->folders);
        $time = (new \DateTimeImmutable('@' . (int) $entry['time']))->setTimezone($this->zone)->format('Y-m-d H:i:s');
        return Text::cleanAll([$entry['subject'], $entry['tags'], $entry['file'], "{$entry['failure']}", $time]);
    }

    private static function literal(string $word): string
    {
        return '/' . preg_quote(Text::clean($word), '/') . '/iu';
    }

    /** Null unless it is between slashes. Those inside need no escape. */
    private static function pattern(string $text): ?string
    {
        return preg_match('~^/(.+)/$~D', Text::clean($text), $parts) === 1 ? "\1$parts[1]\1iu" : null;
    }
}
