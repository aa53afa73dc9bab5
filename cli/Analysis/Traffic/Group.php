<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

/**
 * The requests that have one value of a key, such as those of a route. Times are in microseconds.
 *
 * The figures are those of the counters if it has them, and otherwise those of the weighted runs.
 */
final class Group
{
    /** The most that the number of requests may be off by, as a share of it, for percentiles to count as sound. */
    private const TOLERATED_ERROR = 0.2;

    /** @var list<Run> slowest first, and then the cold starts */
    public readonly array $members;
    /** How many were recorded. */
    public readonly int $runs;
    /** How many requests they stand for. */
    public readonly int $requests;
    /** How many of those requests failed. */
    public readonly int $failed;
    /** The duration of all those requests together. */
    public readonly int $total;

    /**
     * @param ?string $key null for the runs that lack it
     * @param list<Run> $members at least one, unless there are counts
     */
    public function __construct(public readonly ?string $key, array $members, public readonly ?Histogram $counts = null)
    {
        $this->members = Run::slowestFirst($members);
        $runs = $requests = $failed = $total = 0;
        foreach ($members as $run) {
            $runs += $run->meta['profiles'] ?? $run->meta['runs'];
            $requests += $run->weight;
            $failed += $run->meta['failed'] ? $run->weight : 0;
            $total += $run->meta['duration'] * $run->weight / $run->meta['runs'];
        }
        $this->runs = self::whole($runs);
        $this->requests = $counts->requests ?? self::whole($requests);
        $this->failed = $counts->failed ?? self::whole($failed);
        $this->total = $counts->total ?? self::whole($total);
    }

    /**
     * @param list<Run> $runs
     * @param string $key as for Run::value()
     * @return list<self> the largest total first
     */
    public static function by(string $key, array $runs): array
    {
        $members = [];
        foreach ($runs as $run) {
            $value = $run->value($key);
            $members[$value === null ? '' : "=$value"][] = $run;
        }
        $groups = array_map(static fn (array $runs) => new self($runs[0]->value($key), $runs), array_values($members));
        return self::costliestFirst($groups);
    }

    /**
     * @param list<self> $groups
     * @return list<self>
     */
    public static function costliestFirst(array $groups): array
    {
        usort($groups, static fn (self $a, self $b) => $b->total <=> $a->total ?: strnatcmp("$a->key", "$b->key"));
        return $groups;
    }

    /** The shortest duration that this percentage of the requests did not exceed. It is always that of some run. */
    public function percentile(float $percent): int
    {
        $warm = array_filter($this->members, static fn (Run $run) => !$run->isCold()) ?: $this->members;
        [$slower, $requests, $duration] = [0, array_sum(array_column($warm, 'weight')), 0];
        foreach ($warm as $run) {
            [$slower, $duration] = [$slower + $run->weight, $run->duration];
            if (100 * $slower > (100 - $percent) * $requests) {
                break;
            }
        }
        return $duration;
    }

    /** Null where the profiles cannot give that of the traffic. The slowest request is always kept. */
    public function knownPercentile(float $percent): ?int
    {
        return $this->counts?->percentile($percent)
            ?? ($percent >= 100 || $this->doubts() === [] ? $this->percentile($percent) : null);
    }

    public function meanPeak(): ?int
    {
        return $this->counts?->meanPeak() ?? $this->mean('peak');
    }

    public function meanLeft(): ?int
    {
        return $this->counts?->meanLeft() ?? $this->mean('left');
    }

    public function slowest(): Run
    {
        return $this->members[0];
    }

    /** @return list<Doubt> why the percentiles may not be those of the traffic; the gravest first */
    public function doubts(): array
    {
        $isAny = fn (\Closure $test) => array_filter($this->members, $test) !== [];
        return $this->counts !== null ? [] : array_values(array_filter([
            $isAny(static fn (Run $run) => $run->dropsShort()) ? Doubt::SlowOnly : null,
            $isAny(static fn (Run $run) => $run->isMerged()) ? Doubt::Merged : null,
            $this->chanceError() > self::TOLERATED_ERROR * $this->requests ? Doubt::FewKept : null,
        ]));
    }

    /** @param 'peak'|'left' $key which only the requests of a worker have */
    private function mean(string $key): ?int
    {
        $sum = $requests = 0;
        foreach ($this->members as $run) {
            $sum += ($run->meta[$key] ?? 0) * $run->weight;
            $requests += isset($run->meta[$key]) ? $run->weight : 0;
        }
        return $requests > 0 ? self::whole($sum / $requests) : null;
    }

    /** The standard error of the number of short requests. It counts one more than were kept, as none may have been. */
    private function chanceError(): float
    {
        $kept = 1;
        $weight = 0;
        foreach ($this->members as $run) {
            $isChance = $run->isKeptByChance();
            $kept += (int) $isChance;
            if ($run->meta['keep_rate'] > 1) {
                $weight = max($weight, $run->weight / $run->meta['runs'] * ($isChance ? 1 : $run->meta['keep_rate']));
            }
        }
        return $weight * sqrt($kept);
    }

    private static function whole(int|float $number): int
    {
        return $number >= PHP_INT_MAX ? PHP_INT_MAX : (int) round($number);
    }
}
