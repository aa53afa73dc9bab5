<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Analysis\Traffic\Histogram;
use Xprof\Cli\Counters;

/** What the list asks of the counters. A month is slow to read, so an answer lasts in proportion to its cost. */
final class Counts
{
    private const LIFE_PER_READ = 30;
    private const HOUR_S = 3600;

    /** @var array<string, array{mixed, float}> by question, each with when it expires */
    private array $answers = [];

    public function __construct(private readonly Folders $folders)
    {
    }

    /**
     * @param list<string> $where conditions
     * @return array{?array<Histogram>, Counters} as from Counters::totals(), and what has the notes on them
     */
    public function totals(string $key, array $where): array
    {
        [$totals, $counters] = $this->remembered([$key, $where], function () use ($key, $where): array {
            $counters = new Counters($this->folders->paths);
            return [$counters->totals($key, array_map(Condition::parse(...), $where)), $counters];
        });
        return [$totals, clone $counters];
    }

    /**
     * @param ?string $group the id of one value of the key, or null for all
     * @param list<string> $where conditions
     * @return list<array<string, mixed>> the releases with their hours, as viewer/listing/data.js describes them
     */
    public function history(string $key, ?string $group, array $where): array
    {
        $question = [$group === null ? null : $key, $group, $where];
        return $this->remembered($question, function () use ($key, $group, $where): array {
            $counters = new Counters($this->folders->paths);
            $conditions = array_map(Condition::parse(...), $where);
            if (!$counters->canAnswer([...$group === null ? [] : [$key], ...array_column($conditions, 'key')])) {
                return [];
            }
            $releases = [];
            $byRelease = $counters->read(
                static fn (array $request) => $group === null || Listing::groupId($request[$key]) === $group
                    ? $request['release'] ?? ''
                    : null,
                $conditions,
                self::HOUR_S,
            );
            foreach ($byRelease as $name => $hours) {
                $releases[] = self::release("$name", (current($hours)->first ?? 0) / 1e6)
                    + ['hours' => array_map(self::hour(...), array_keys($hours), $hours)];
            }
            return $releases;
        });
    }

    /** @return array{id: string, name: string, since: float} */
    public static function release(string $name, float $since): array
    {
        return ['id' => rawurlencode($name), 'name' => $name, 'since' => $since];
    }

    /** @return array<string, int|float> */
    private static function hour(int $start, Histogram $counts): array
    {
        return [
            'start' => $start,
            'time' => round(($counts->first + $counts->last) / 2e6),
            'requests' => $counts->requests,
            'failed' => $counts->failed,
            'p50' => $counts->percentile(50),
            'p95' => $counts->percentile(95),
        ];
    }

    /**
     * @template Answer
     * @param list<mixed> $question
     * @param \Closure(): Answer $read
     * @return Answer
     */
    private function remembered(array $question, \Closure $read): mixed
    {
        \Fiber::suspend('Reading the counters');
        [$key, $start] = [serialize($question), microtime(true)];
        $this->answers = array_filter($this->answers, static fn (array $kept) => $kept[1] > $start);
        $this->answers[$key] ??= [$read(), microtime(true) + self::LIFE_PER_READ * (microtime(true) - $start)];
        /** @var Answer */
        return $this->answers[$key][0];
    }
}
