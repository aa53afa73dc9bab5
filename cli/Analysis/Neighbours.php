<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * A function's callers and callees, from the exact edges, with recursion folded.
 *
 * No cost is counted twice. `recursive_ct` is the number of calls whose cost is left out of their row, because it is
 * part of an outer call's.
 *
 * @phpstan-type Rows array<array<string, int>>
 */
final class Neighbours
{
    /**
     * @param Rows $callers the metrics and `recursive_ct` by name, costliest first
     * @param Rows $callees
     */
    private function __construct(public readonly array $callers, public readonly array $callees)
    {
    }

    public static function of(Figures $figures, string $name, Metric $order): self
    {
        $callers = $callees = [];
        foreach ($figures->edges() as $edge) {
            [$caller, $callee] = [$edge->caller, $edge->callee];
            if ($callee === $name) {
                $callers[$caller] = self::add($figures, $callers[$caller] ?? [], $edge->costs, !$edge->calleeIsInner);
            }
            if ($caller === $name) {
                // Nor can a call from the outermost entry be inside another call on the same row.
                $isOutermost = !$edge->calleeIsInner || (!$edge->callerIsInner && $callee !== $name);
                $callees[$callee] = self::add($figures, $callees[$callee] ?? [], $edge->costs, $isOutermost);
            }
        }
        return new self(self::sorted($callers, $order), self::sorted($callees, $order));
    }

    /**
     * @param array<string, int> $row
     * @param array<string, int> $costs
     * @return array<string, int>
     */
    private static function add(Figures $figures, array $row, array $costs, bool $isOutermost): array
    {
        foreach ($costs as $key => $cost) {
            $counts = $isOutermost || ($key === 'ct' && !$figures->meta['sampled']);
            $row[$key] = ($row[$key] ?? 0) + ($counts ? $cost : 0);
        }
        $row['recursive_ct'] = ($row['recursive_ct'] ?? 0) + ($isOutermost ? 0 : $costs['ct']);
        return $row;
    }

    /**
     * @param Rows $rows
     * @return Rows
     */
    private static function sorted(array $rows, Metric $order): array
    {
        uasort($rows, static fn (array $a, array $b) => $b[$order->value] <=> $a[$order->value]);
        return $rows;
    }
}
