<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * The queries and HTTP requests of a profile. Both lists are empty for a profile without any.
 *
 * @phpstan-type Statement array{name: string, ct: int, wt: int, caller: ?string}
 * @phpstan-type Pattern array{name: string, ct: int, wt: int, caller: string, loop: string}
 */
final class Statements
{
    /**
     * @param list<Statement> $costliest longest first. `caller` is the application's function from which it took
     *     longest, if the tree has it
     * @param list<Pattern> $repeated the N+1 patterns, longest first: one statement, run many times from one `caller`,
     *     by a loop in the function `loop`
     */
    private function __construct(public readonly array $costliest, public readonly array $repeated)
    {
    }

    public static function of(Figures $figures): self
    {
        $names = array_filter($figures->names(), $figures->isStatement(...));
        if ($names === []) {
            return new self([], []);
        }
        $tree = $figures->tree();
        $callSites = new CallSites($figures);
        $loops = new Loops($tree, $callSites->above);
        $times = $tree->inclusive(Metric::WALL);

        $costliest = $repeated = [];
        foreach ($names as $name) {
            $timeByCaller = [];
            foreach ($callSites->of($name) as $caller => $nodes) {
                $timeByCaller[$caller] = array_sum(array_map(static fn (int $node) => $times[$node], $nodes));
                foreach ($loops->around($nodes) as $loop => $cost) {
                    $repeated[] = ['name' => $name, ...$cost, 'caller' => "$caller", 'loop' => "$loop"];
                }
            }
            arsort($timeByCaller);
            $costliest[] = [
                'name' => $name,
                'ct' => $figures->value($name, Metric::CALLS),
                'wt' => $figures->value($name, Metric::WALL),
                'caller' => $timeByCaller === [] ? null : (string) array_key_first($timeByCaller),
            ];
        }
        return new self(self::longestFirst($costliest), self::longestFirst($repeated));
    }

    /**
     * @template Row of array{wt: int}
     * @param list<Row> $rows
     * @return list<Row>
     */
    private static function longestFirst(array $rows): array
    {
        usort($rows, static fn (array $a, array $b) => $b['wt'] <=> $a['wt']);
        return $rows;
    }
}
