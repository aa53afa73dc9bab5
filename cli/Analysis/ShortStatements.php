<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * Long SQL statements, shortened for a row of a table. An ORM's begin with a list of columns that fills any row, so
 * what is kept is the start, the table, and the words in which one statement differs from the others.
 */
final class ShortStatements
{
    private const LONG_BYTES = 80;
    /** Leaving out less would save little. */
    private const LEAST_GAP_BYTES = 24;
    /** These begin the part that follows the columns. */
    private const CLAUSES = ['from', 'where', 'values'];

    /** @return array<string> by name, for those that can be shortened */
    public static function of(Figures ...$profiles): array
    {
        $statements = [];
        foreach ($profiles as $figures) {
            foreach ($figures->names() as $name) {
                if ($figures->kind($name) === 'sql' && strlen($name) > self::LONG_BYTES) {
                    $statements[$name] = explode(' ', $name);
                }
            }
        }
        $short = [];
        foreach (self::forks($statements) as $name => $forks) {
            $text = self::shorten($statements[$name], $forks);
            if ($text !== "$name") {
                $short[$name] = $text;
            }
        }
        return $short;
    }

    /**
     * @param array<list<string>> $statements
     * @return array<list<int>> for each, the positions at which another that began alike has a different word
     */
    private static function forks(array $statements): array
    {
        $children = $paths = [];
        $count = 0;
        foreach ($statements as $name => $words) {
            $node = 0;
            foreach ([...$words, "\0"] as $word) {
                $paths[$name][] = $node;
                $node = $children[$node][$word] ??= ++$count;
            }
        }
        $isFork = static fn (int $node) => count($children[$node]) > 1;
        return array_map(static fn (array $path) => array_keys(array_filter($path, $isFork)), $paths);
    }

    /**
     * @param list<string> $words
     * @param list<int> $forks
     */
    private static function shorten(array $words, array $forks): string
    {
        $clause = self::firstClause($words);
        // `INSERT INTO table` has its table at the third word.
        $start = strcasecmp($words[1] ?? '', 'into') === 0 ? [0, 1, 2] : [0, 1];
        $kept = array_flip([...$start, $clause, $clause + 1]);
        foreach ($forks as $fork) {
            $kept += array_flip($fork > $clause ? [$fork - 1, $fork] : [$fork]);
        }
        $rest = max(array_keys($kept));

        $pieces = $gap = [];
        foreach ([...$words, ''] as $position => $word) {
            if ($position < min($rest, count($words)) && !isset($kept[$position])) {
                $gap[] = $word;
                continue;
            }
            $isWorthIt = strlen(implode(' ', $gap)) >= self::LEAST_GAP_BYTES;
            array_push($pieces, ...[...$isWorthIt ? ['…'] : $gap, $word]);
            $gap = [];
        }
        return substr(implode(' ', $pieces), 0, -1);
    }

    /**
     * The position of the first of CLAUSES outside all parentheses, or 0.
     *
     * @param list<string> $words
     */
    private static function firstClause(array $words): int
    {
        $depth = 0;
        foreach ($words as $position => $word) {
            if ($depth === 0 && in_array(strtolower($word), self::CLAUSES, true)) {
                return $position;
            }
            $depth += substr_count($word, '(') - substr_count($word, ')');
        }
        return 0;
    }
}
