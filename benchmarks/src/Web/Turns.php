<?php

declare(strict_types=1);

namespace Benchmark\Web;

final class Turns
{
    /**
     * Runs every set-up once in each round, in random order, so that a slow spell of the machine hits them alike.
     *
     * @param array<\Closure(): string> $runs each returns a result, which must be the same for all
     */
    public static function take(string $subject, int $rounds, array $runs): void
    {
        for ($round = 0; $round < $rounds; $round++) {
            shuffle($runs);
            if (count(array_unique(array_map(static fn (\Closure $run): string => $run(), $runs))) > 1) {
                throw new \RuntimeException("$subject does not answer the same under every set-up");
            }
        }
    }
}
