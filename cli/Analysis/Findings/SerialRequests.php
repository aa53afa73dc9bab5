<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Claims;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\TimeRule;
use Xprof\Cli\Text\Format;

/** One function waits for several HTTP requests in turn. Sent together, they take as long as the slowest. */
final class SerialRequests implements TimeRule
{
    /** Of two, the second often needs the first, as with a token. */
    private const LEAST_REQUESTS = 3;
    private const LEAST_US = 5000;

    public function find(Claims $claims): iterable
    {
        [$figures, $tree] = [$claims->figures, $claims->tree];
        $names = array_column(array_filter(
            $figures->statements()->costliest,
            static fn (array $row) => $figures->kind($row['name']) === 'http' && !$row['isConcurrent'],
        ), 'name');
        if ($names === [] || !$figures->countsCalls()) {
            return;
        }
        $calls = $tree->inclusive(Metric::CALLS);
        // By node, callees first: the calls of the requests beneath it that belong to no series yet.
        $beneath = $series = [];
        foreach (array_intersect($tree->names, $names) as $node => $_) {
            if ($claims->left[$node] > 0 && $calls[$node] > 0) {
                $beneath[$node] = [$node => $calls[$node]];
            }
        }
        for ($node = count($calls) - 1; $node >= 0; $node--) {
            $requests = $beneath[$node] ?? [];
            unset($beneath[$node]);
            if ($requests === []) {
                continue;
            }
            if (array_sum($requests) >= self::LEAST_REQUESTS * max(1, $calls[$node])) {
                $series[$tree->names[$node]][$node] = $requests;
            } elseif ($node > 0) {
                $beneath[$tree->parents[$node]] ??= [];
                $beneath[$tree->parents[$node]] += $requests;
            }
        }
        foreach ($series as $caller => $byNode) {
            yield from self::finding($claims, "$caller", $byNode);
        }
    }

    /**
     * @param array<int, non-empty-array<int, int|float>> $series by the caller's node, the calls by request's node
     * @return iterable<Finding>
     */
    private static function finding(Claims $claims, string $caller, array $series): iterable
    {
        $calls = $claims->tree->inclusive(Metric::CALLS);
        $saving = $count = $rounds = 0;
        $times = [];
        foreach ($series as $node => $requests) {
            $slowest = 0;
            foreach ($requests as $request => $ct) {
                $saving += $times[$request] = $claims->take([$request]);
                $slowest = max($slowest, $times[$request] / max($ct, $calls[$node]));
            }
            $saving -= $slowest * $calls[$node];
            [$count, $rounds] = [$count + array_sum($requests), $rounds + $calls[$node]];
        }
        $node = (int) array_search(max([0, ...$times]), $times);
        if (!$claims->isNotable([$caller], $saving, 0, self::LEAST_US)) {
            return;
        }
        yield new Finding(
            'serial_requests',
            'Requests in series',
            [
                ['name' => $caller],
                ' waits for ' . Format::count(round($count / max(1, $rounds))) . ' HTTP requests, one after the other: '
                    . $claims->cost(array_sum($times)) . ', most of it for ',
                ['name' => $claims->tree->names[$node]],
                '.',
            ],
            ['view' => 'waiting'],
            $saving,
            ...$claims->places->ofCallTo($node, $times[$node]),
            remedy: "Send those that do not need each other's answers together: with curl_multi, a Guzzle pool or "
                . "Laravel's Http::pool().",
            topic: $caller,
        );
    }
}
