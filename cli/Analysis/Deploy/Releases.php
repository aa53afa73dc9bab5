<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Deploy;

/**
 * Puts releases in the order in which they were live.
 *
 * Neither the first nor the last request tells that alone: a rollback brings an old release back, in a rolling deploy
 * the old one may serve the last request, and a forgotten worker can run one for days.
 *
 * @phpstan-type Hour array{first: int, last: int, requests: int}
 * @phpstan-type Term array{start: int, last: int, gap: int|float}
 */
final class Releases
{
    /** A release has stopped once it has been silent for so many of its usual gaps between requests. */
    private const SILENT_GAPS = 10;
    /** With less of an hour's requests, an old release has not come back. */
    private const LEAST_SHARE = 0.05;

    /**
     * @param array<array<int, Hour>> $served by release and by the hour's start, in order; times are in microseconds
     * @return list<string> the live one first, then the one that it replaced, and so on
     */
    public static function latestFirst(array $served): array
    {
        $totals = [];
        foreach ($served as $hours) {
            foreach ($hours as $start => $hour) {
                $totals[$start] = ($totals[$start] ?? 0) + $hour['requests'];
            }
        }
        ksort($totals);
        $terms = array_map(static fn (array $hours) => self::latestTerm($hours, $totals), $served);
        $order = [];
        for ($moment = PHP_INT_MAX; $terms !== [];) {
            $lasts = array_column($terms, 'last');
            $moment = min(max([0, ...$lasts]), max([$moment, ...array_column($terms, 'start')]));
            $serving = array_filter(
                $terms,
                static fn (array $term) => $term['last'] + self::SILENT_GAPS * $term['gap'] >= $moment,
            );
            $starts = array_map(static fn (array $term) => $term['start'], $serving);
            arsort($starts);
            $order[] = $release = (string) array_key_first($starts);
            $moment = $starts[$release];
            unset($terms[$release]);
        }
        return $order;
    }

    /**
     * @param array<int, Hour> $hours
     * @param array<int, int> $totals the requests of all releases, by the hour's start
     * @return Term its `start` is when it last came back, after an hour in which only others served
     */
    private static function latestTerm(array $hours, array $totals): array
    {
        [$term, $wasAway] = [null, false];
        foreach ($totals as $start => $total) {
            $hour = $hours[$start] ?? null;
            $isMain = $hour !== null && $hour['requests'] >= self::LEAST_SHARE * $total;
            if ($hour !== null) {
                $term = [
                    'start' => $term === null || ($wasAway && $isMain) ? $hour['first'] : $term['start'],
                    'last' => $hour['last'],
                    'gap' => $hour['requests'] > 1
                        ? ($hour['last'] - $hour['first']) / ($hour['requests'] - 1)
                        : $term['gap'] ?? 0,
                ];
            }
            $wasAway = $hour === null || ($wasAway && !$isMain);
        }
        return $term ?? ['start' => 0, 'last' => 0, 'gap' => 0];
    }
}
