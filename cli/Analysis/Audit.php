<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Input\Spelling;

/**
 * How one file keeps the budgets.
 *
 * @phpstan-import-type Meta from Figures
 */
final class Audit
{
    /**
     * @param Meta $meta
     * @param list<array{budget: Budget, ok: bool, spent: int|float, matched: int}> $results
     * @param list<string> $notes what makes them doubtful
     */
    private function __construct(
        public readonly string $file,
        public readonly array $meta,
        public readonly array $results,
        public readonly array $notes,
    ) {
    }

    /** @param list<Budget> $budgets */
    public static function of(Figures $figures, string $file, array $budgets): self
    {
        $results = [];
        $notes = $figures->meta['notes'];
        if ($figures->meta['runs'] > 1) {
            $notes[] = "The figures are the mean of {$figures->meta['runs']} runs.";
        }
        foreach ($budgets as $budget) {
            $spent = $budget->spent($figures, $file);
            $matched = count($budget->matches($figures));
            $isKept = $spent <= $budget->max;
            $results[] = ['budget' => $budget, 'ok' => $isKept, 'spent' => $spent, 'matched' => $matched];
            if ($matched === 0) {
                $hint = self::hint($budget, $figures);
                $notes[] = "Nothing matches '$budget->pattern', so it counts as 0$hint.";
            } elseif ($budget->needsTree($figures) && $figures->meta['stacks'] !== 'exact') {
                $notes[] = "The figure of '$budget->pattern' is an estimate, as the profile lacks the whole call tree.";
            }
        }
        return new self($file, $figures->meta, $results, array_values(array_unique($notes)));
    }

    /** @param list<self> $audits */
    public static function brokenIn(array $audits): int
    {
        return array_sum(array_map(static fn (self $audit) => $audit->broken(), $audits));
    }

    /** How many of the budgets it breaks. */
    public function broken(): int
    {
        return count(array_filter($this->results, static fn (array $result) => !$result['ok']));
    }

    private static function hint(Budget $budget, Figures $figures): string
    {
        $meant = Names::meantBy(rtrim($budget->pattern, '*'), $figures->names());
        return count($meant) === 1 ? " (did you mean $meant[0]?)" : Spelling::hint($budget->pattern, $figures->names());
    }
}
