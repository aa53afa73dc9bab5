<?php

declare(strict_types=1);

namespace Xprof\Cli\Text;

/** Suggestions for a mistyped word. */
final class Spelling
{
    /**
     * ` (did you mean X?)`, or nothing if no known word is near.
     *
     * @param list<string> $known
     */
    public static function hint(string $word, array $known): string
    {
        $nearest = null;
        $limit = max(2, intdiv(strlen($word), 4));
        foreach ($known as $candidate) {
            if (abs(strlen($candidate) - strlen($word)) > $limit) {
                continue;
            }
            $distance = levenshtein(strtolower($word), strtolower($candidate));
            if ($distance <= $limit && $distance < strlen($word)) {
                [$nearest, $limit] = [$candidate, $distance - 1];
            }
        }
        return $nearest === null ? '' : " (did you mean $nearest?)";
    }
}
