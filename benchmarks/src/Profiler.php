<?php

declare(strict_types=1);

namespace Benchmark;

/** How a worker starts and stops each profiler. */
enum Profiler: string
{
    case None = 'none';
    case Xprof = 'xprof';
    case Tideways = 'tideways';
    case Excimer = 'excimer';

    /** For both samplers. */
    public const INTERVAL_US = 1000;

    /** Matches the frames of xprof's that are no function and no file's code. */
    public const NO_FUNCTION = '/^(\{gc\}$|(load|view|hook|event|sql|http|redis)::)/';

    /** @param list<string> $flagNames the ends of the profiler's constants, such as `CPU` */
    public function flags(array $flagNames): int
    {
        $flags = 0;
        foreach ($flagNames as $name) {
            $flag = constant(($this === self::Tideways ? 'TIDEWAYS_XHPROF_FLAGS_' : 'XPROF_FLAGS_') . $name);
            $flags |= is_int($flag) ? $flag : throw new \LogicException("$name is not a flag");
        }
        return $flags;
    }

    /**
     * Does all the look-ups now, and returns what is to be timed.
     *
     * @param list<string> $flagNames
     * @return \Closure(\Closure): ?array<mixed> profiles a function, and returns the edges
     */
    public function wrapper(array $flagNames): \Closure
    {
        $flags = $this->flags($flagNames);

        return match ($this) {
            self::None => static function (\Closure $work): ?array {
                $work();
                return null;
            },
            self::Xprof => static function (\Closure $work) use ($flags): ?array {
                xprof_enable($flags);
                $work();
                return xprof_disable();
            },
            self::Tideways => static function (\Closure $work) use ($flags): array {
                tideways_xhprof_enable($flags);
                $work();
                return tideways_xhprof_disable();
            },
            self::Excimer => static function (\Closure $work): array {
                $profiler = new \ExcimerProfiler();
                $profiler->setPeriod(self::INTERVAL_US / 1e6);
                $profiler->start();
                $work();
                $profiler->stop();
                return $profiler->getLog()->aggregateByFunction();
            },
        };
    }
}
