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
    /** @var Rows the metrics and `recursive_ct` by name, costliest first */
    public readonly array $callers;
    /** @var Rows likewise */
    public readonly array $callees;

    /** @param string $order a metric's key */
    public function __construct(Figures $figures, string $name, string $order)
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
        $costliestFirst = static fn (array $a, array $b) => $b[$order] <=> $a[$order];
        uasort($callers, $costliestFirst);
        uasort($callees, $costliestFirst);
        [$this->callers, $this->callees] = [$callers, $callees];
    }
}
