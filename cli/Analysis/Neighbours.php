<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * A function's callers and callees, from Xprof\Profile::calls().
 *
 * @phpstan-type Rows array<array<string, int|float>>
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

    /** @param string $order a metric's key */
    public static function of(Figures $figures, string $name, string $order): self
    {
        $callers = $callees = [];
        foreach ($figures->calls->calls(precise: true) as $call) {
            ['caller' => $caller, 'callee' => $callee] = $call;
            unset($call['caller'], $call['callee'], $call['lower_bound']);
            if ($callee === $name) {
                $callers[$caller] = $call;
            }
            if ($caller === $name) {
                $callees[$callee] = $call;
            }
        }
        return new self(self::sorted($callers, $order), self::sorted($callees, $order));
    }

    /**
     * @param Rows $rows
     * @return Rows
     */
    private static function sorted(array $rows, string $order): array
    {
        uasort($rows, static fn (array $a, array $b) => $b[$order] <=> $a[$order]);
        return $rows;
    }
}
