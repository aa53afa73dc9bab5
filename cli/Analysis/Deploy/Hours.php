<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Deploy;

/**
 * One route's requests on both sides, by the time of day, since traffic by day and by night differs.
 *
 * Hours are joined into periods that have enough requests. Each period of the side that served for less time is set
 * against its peers: the other side's periods at about that time of day, or else all of them.
 *
 * @phpstan-type Period array{requests: Requests, hours: list<int>}
 */
final class Hours
{
    private const LEAST_REQUESTS = 50;

    /** @var array{Requests, Requests} before and after, without the hours that the other side has nothing like */
    public readonly array $alike;
    /** The side whose periods have peers: 0 or 1. */
    private readonly int $shorter;
    /** @var list<array{period: Requests, peers: array<Requests>, isMatched: bool, same: array<Requests>}> */
    private readonly array $pairs;

    /** @param array{array<int, Requests>, array<int, Requests>} $hours by side, and by the hour since the Unix epoch */
    public function __construct(Requests $before, Requests $after, array $hours)
    {
        $this->shorter = count($hours[0]) < count($hours[1]) ? 0 : 1;
        [$short, $long] = array_map(self::periods(...), [$hours[$this->shorter], $hours[1 - $this->shorter]]);
        [$all, $pairs, $used] = [array_column($long, 'requests'), [], []];
        foreach ($all === [] ? [] : $short as ['requests' => $period, 'hours' => $own]) {
            $same = array_intersect_key($all, self::near($long, $own, 0));
            $peers = $same + array_intersect_key($all, self::near($long, $own, 1));
            $pairs[] = ['period' => $period, 'peers' => $peers ?: $all, 'isMatched' => $peers !== [], 'same' => $same];
        }
        $matched = array_values(array_filter($pairs, static fn (array $pair) => $pair['isMatched']));
        $this->pairs = 2 * count($matched) > count($pairs) ? $matched : $pairs;
        foreach ($this->pairs as $pair) {
            $used += $pair['same'] ?: $pair['peers'];
        }
        $alike = [Requests::sum($used), Requests::sum(array_column($this->pairs, 'period'))];
        $this->alike = $used === [] ? [$before, $after] : [$alike[1 - $this->shorter], $alike[$this->shorter]];
    }

    /**
     * Whether most of the requests are in periods that differ from all their peers by the least effect. Peers from
     * another time of day say less, so there the distance must also be as large as that among them.
     *
     * @param int $higher the side that is to be higher: 0 or 1
     */
    public function agree(string $measure, int $higher, Growth $growth): bool
    {
        $votes = 0;
        foreach ($this->pairs as ['period' => $period, 'peers' => $peers, 'isMatched' => $isMatched]) {
            $values = array_map(static fn (Requests $peer) => (float) $peer->value($measure), $peers) ?: [0.0];
            [$least, $most, $value] = [min($values), max($values), (float) $period->value($measure)];
            [$low, $high] = $higher === $this->shorter ? [$most, $value] : [$value, $least];
            $margin = $isMatched || $least <= 0 ? 1 : $most / $least;
            $votes += ($high >= $growth->raised($measure, $low * $margin, $period) ? 1 : -1) * $period->count;
        }
        return $votes > 0 || $this->pairs === [];
    }

    /**
     * @param list<Period> $periods
     * @param list<int> $hours of the day
     * @return array<int, Period> those that have an hour this far from one of these
     */
    private static function near(array $periods, array $hours, int $distance): array
    {
        $around = static fn (int $hour) => [($hour + 24 - $distance) % 24, ($hour + $distance) % 24];
        $near = array_merge(...array_map($around, $hours));
        return array_filter($periods, static fn (array $period) => array_intersect($period['hours'], $near) !== []);
    }

    /**
     * @param array<int, Requests> $hours
     * @return list<Period> none if there are too few requests. Those that are left over join the last one
     */
    private static function periods(array $hours): array
    {
        [$periods, $open, $left] = [[], [], array_sum(array_column($hours, 'count'))];
        foreach ($hours as $hour => $requests) {
            $open[$hour] = $requests;
            $left -= $requests->count;
            $isFull = array_sum(array_column($open, 'count')) >= self::LEAST_REQUESTS;
            if ($isFull && ($left === 0 || $left >= self::LEAST_REQUESTS)) {
                $ofDay = array_map(static fn (int $each) => $each % 24, array_keys($open));
                $periods[] = ['requests' => count($open) === 1 ? $requests : Requests::sum($open), 'hours' => $ofDay];
                $open = [];
            }
        }
        return $periods;
    }
}
