<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Text\Unit;

/** One thing that a profile can measure, as the extension describes it. The constants are the keys that code names. */
final class Metric
{
    public const CALLS = 'ct';
    public const WALL = 'wt';
    public const CPU = 'cpu';
    /** Wall time minus CPU time. No profile has it. */
    public const WAITING = 'wait';
    public const MEMORY = 'mu';
    public const PEAK_GROWTH = 'pmu';
    public const ALLOCATED = 'alloc';
    public const LIVE = 'live';
    public const AT_PEAK = 'at_peak';
    /** Memory that is in use at one moment. A sum of runs could pass for one heap, so totals give their mean. */
    public const LEVELS = [self::PEAK_GROWTH, self::AT_PEAK, self::LIVE];

    /** Xprof\Profile::metrics() says what each field means. */
    private function __construct(
        public readonly string $key,
        public readonly Unit $unit,
        public readonly bool $isInclusive,
        public readonly bool $isExact,
        public readonly bool $isSigned,
        public readonly ?string $flag,
        public readonly string $title,
        public readonly string $label,
        public readonly string $description,
        public readonly string $help,
    ) {
    }

    /**
     * @param array<string, array{
     *     unit: string, title: string, inclusive: bool, exact: bool, signed: bool, flag: ?string, label: string,
     *     description: string, help: string
     * }> $descriptors as Xprof\Profile::metrics() and xprof_info() give them
     * @return array<string, self> by key
     */
    public static function all(array $descriptors): array
    {
        $metrics = [];
        foreach ($descriptors as $key => $row) {
            $metrics[$key] = new self(
                $key,
                Unit::from($row['unit']),
                $row['inclusive'],
                $row['exact'],
                $row['signed'],
                $row['flag'],
                $row['title'],
                $row['label'],
                $row['description'],
                $row['help'],
            );
        }
        return $metrics;
    }

    /**
     * @param array<string, self> $metrics by key
     * @return list<string> their keys, and then those of their self costs
     */
    public static function keys(array $metrics): array
    {
        $selfKeys = array_map(static fn (self $metric) => $metric->selfKey(), array_values($metrics));
        return array_values(array_unique([...array_keys($metrics), ...$selfKeys]));
    }

    /** The key of a function's cost without its callees'. */
    public function selfKey(): string
    {
        return $this->isInclusive ? "self_$this->key" : $this->key;
    }
}
