<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Outliers;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;

/** The slow and the typical runs of one route, once they have been read. */
final class Contrast
{
    /** @param array<array<int>> $slowTimes by file and then by name: each function's wall time in each slow run */
    public function __construct(
        public readonly Split $split,
        public readonly Figures $typical,
        public readonly Figures $slow,
        private readonly array $slowTimes,
    ) {
    }

    /** @return list<Cause> those that explain a microsecond or more */
    public function causes(): array
    {
        $causes = [];
        foreach ((new Attribution($this->typical, $this->slow))->causes() as $name => $row) {
            if ($row['time'] < 1) {
                continue;
            }
            $times = $this->timesOf("$name");
            $usual = $this->typical->value("$name", Metric::WALL) / $this->typical->meta['runs'];
            $spender = self::largest($row['in']);
            $causes[] = new Cause(
                "$name",
                $row['time'],
                $this->split->group->key,
                $spender !== "$name" && 2 * $row['in'][$spender] > $row['time'] ? $spender : null,
                $row['from'] === [] ? null : self::largest($row['from']),
                count(array_filter($times, static fn (int $time) => $time - $usual >= $row['time'] / 2)),
                count($times),
                self::largest($times),
            );
        }
        return $causes;
    }

    /** The slow run in which the function took longest. */
    public function worst(string $name): string
    {
        return self::largest($this->timesOf($name));
    }

    /** @return array<int> by file */
    private function timesOf(string $name): array
    {
        return array_map(static fn (array $times) => $times[$name] ?? 0, $this->slowTimes);
    }

    /** @param array<int|float> $values */
    private static function largest(array $values): string
    {
        return $values === [] ? '' : (string) array_search(max($values), $values, true);
    }
}
