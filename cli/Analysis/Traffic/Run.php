<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Profile;

/**
 * A profile as its header describes it: one request, job or test, unless the file is a merged one.
 *
 * @phpstan-import-type Meta from Figures
 */
final class Run
{
    public const ROUTE = 'route';
    /** The keys that need no label. A label with such a key is reached through LABEL. */
    public const KEYS = [self::ROUTE, 'subject', 'type', 'status', 'ending', 'failed', 'host', 'file'];
    public const LABEL = 'label.';
    /** The keys that name a span of time, in UTC: its seconds, and how it is written. */
    public const PERIODS = ['hour' => [3600, 'Y-m-d\TH:00'], 'day' => [86400, 'Y-m-d']];

    /** In microseconds, by the clock; of merged runs, the mean. */
    public readonly int $duration;
    /** How many requests it stands for. */
    public readonly int $weight;

    /** @param Meta $meta */
    public function __construct(public readonly string $file, public readonly array $meta)
    {
        $this->duration = intdiv($meta['duration'], $meta['runs']);
        $this->weight = $meta['weight'];
    }

    /**
     * @param list<self> $runs
     * @return list<self> cold starts last
     */
    public static function slowestFirst(array $runs): array
    {
        $durations = array_map(static fn (self $run) => $run->duration + ($run->isCold() ? PHP_INT_MIN : 0), $runs);
        arsort($durations);
        return array_map(static fn (int $index) => $runs[$index], array_keys($durations));
    }

    /** The label `route`; else the request's path, or the command, with each id as `?`. */
    public function route(): ?string
    {
        $subject = $this->meta['subject'];
        return $this->meta['labels'][self::ROUTE] ?? ($subject === null ? null : Profile::routeOf($subject));
    }

    /**
     * @param string $key one of KEYS or PERIODS, or a label's
     * @return ?string null if the profile does not have it
     */
    public function value(string $key): ?string
    {
        $labels = $this->meta['labels'];
        return match ($key) {
            self::ROUTE => $this->route(),
            'subject', 'type', 'ending', 'host' => $this->meta[$key],
            'failed' => $this->meta['failed'] ? 'yes' : 'no',
            'status' => $this->meta['status'] === null ? null : (string) $this->meta['status'],
            'hour', 'day' => $this->meta['started_at'] === null
                ? null
                : gmdate(self::PERIODS[$key][1], (int) $this->meta['started_at']),
            'file' => basename($this->file),
            default => $labels[$key]
                ?? (str_starts_with($key, self::LABEL) ? $labels[substr($key, strlen(self::LABEL))] ?? null : null),
        };
    }

    /** @return list<string> those of its labels, as value() takes them */
    public function labelKeys(): array
    {
        $isTaken = static fn (string $key) => $key !== self::ROUTE
            && in_array($key, [...self::KEYS, ...Condition::TIME_KEYS, ...array_keys(self::PERIODS)], true);
        $keys = array_map(strval(...), array_keys($this->meta['labels']));
        return array_map(static fn (string $key) => $isTaken($key) ? self::LABEL . $key : $key, $keys);
    }

    /** Collapsed stacks have only samples, and their duration of 0 means nothing. */
    public function hasTimes(): bool
    {
        return in_array(Metric::WALL, $this->meta['metrics'], true);
    }

    public function withWeight(int $weight): self
    {
        return new self($this->file, ['weight' => $weight] + $this->meta);
    }

    /** Whether compiling for opcache slowed it, as after a reload. */
    public function isCold(): bool
    {
        // An opcache that keeps emptying itself makes such requests part of the traffic.
        return isset($this->meta['cold']) && ($this->meta['opcache'] ?? 'on') === 'on';
    }

    public function isMerged(): bool
    {
        return $this->meta['runs'] > 1;
    }

    /** Whether the server that saved it dropped all its short requests. */
    public function dropsShort(): bool
    {
        return $this->meta['min_duration_ms'] > 0 && $this->meta['keep_rate'] === 0;
    }

    /** Whether it is one of the short requests that `xprof.keep_rate` saves by chance. */
    public function isKeptByChance(): bool
    {
        return $this->meta['keep_rate'] > 1 && ($this->weight > 1 || !$this->meta['failed'])
            && $this->duration < 1000 * $this->meta['min_duration_ms'];
    }
}
