<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Text\Spelling;

/**
 * The budgets, checked against one file.
 *
 * @phpstan-import-type Meta from Figures
 */
final class Audit
{
    /**
     * @param Meta $meta
     * @param list<array{budget: Budget, ok: bool, spent: int|float, matched: int, hint: string, at: ?string}> $results
     *     a `hint` suggests a name, for a budget that matches none; `at` is the line to blame, for one that is broken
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
        $notes = Notes::onFigures($figures->meta);
        if ($figures->meta['runs'] > 1) {
            $notes[] = "The figures are the mean of {$figures->meta['runs']} runs.";
        }
        foreach ($budgets as $budget) {
            $spent = $budget->spent($figures, $file);
            $matched = count($budget->matches($figures));
            $hint = $matched === 0 ? self::hint($budget, $figures) : '';
            $results[] = [
                'budget' => $budget,
                'ok' => $spent <= $budget->max,
                'spent' => $spent,
                'matched' => $matched,
                'hint' => $hint,
                'at' => $spent <= $budget->max ? null : $budget->culprit($figures, $file),
            ];
            if ($matched === 0) {
                $notes[] = self::unmatchedNote($budget, $hint);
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

    /**
     * The budgets that match nothing in any of the files, as a mistyped one does. One of 0 is meant to match nothing.
     *
     * @param list<self> $audits all of the same budgets
     * @return list<string> each one's pattern in quotes, and perhaps a hint
     */
    public static function unmatchedIn(array $audits): array
    {
        $unmatched = [];
        foreach ($audits[0]->results ?? [] as $index => ['budget' => $budget]) {
            $results = array_map(static fn (self $audit) => $audit->results[$index], $audits);
            if ($budget->max > 0 && array_sum(array_column($results, 'matched')) === 0) {
                $unmatched[] = "'$budget->pattern'" . current(array_filter(array_column($results, 'hint')));
            }
        }
        return array_values(array_unique($unmatched));
    }

    /**
     * The notes of all the files, each once. That a budget matches nothing is worth one only if it holds for them all.
     *
     * @param list<self> $audits
     * @return list<string>
     */
    public static function notesOf(array $audits): array
    {
        $notes = array_unique(array_merge(...array_column($audits, 'notes')));
        foreach ($audits[0]->results ?? [] as $index => ['budget' => $budget]) {
            $results = array_map(static fn (self $audit) => $audit->results[$index], $audits);
            foreach (array_sum(array_column($results, 'matched')) > 0 ? array_column($results, 'hint') : [] as $hint) {
                $notes = array_diff($notes, [self::unmatchedNote($budget, $hint)]);
            }
        }
        return array_values($notes);
    }

    /** How many of the budgets it breaks. */
    public function broken(): int
    {
        return count(array_filter($this->results, static fn (array $result) => !$result['ok']));
    }

    private static function unmatchedNote(Budget $budget, string $hint): string
    {
        return "Nothing matches '$budget->pattern', so it counts as 0$hint.";
    }

    private static function hint(Budget $budget, Figures $figures): string
    {
        $meant = Names::meantBy(rtrim($budget->pattern, '*'), $figures->names());
        return count($meant) === 1 ? " (did you mean $meant[0]?)" : Spelling::hint($budget->pattern, $figures->names());
    }
}
