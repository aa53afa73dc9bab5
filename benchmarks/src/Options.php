<?php

declare(strict_types=1);

namespace Benchmark;

/** The command line of a benchmark: --workloads=NAME,... --rounds=N --only=TEXT */
final class Options
{
    /**
     * @param list<string> $workloads
     * @param string $only keeps the comparisons that have this in their title
     */
    private function __construct(
        public readonly array $workloads,
        public readonly int $rounds,
        public readonly string $only,
    ) {
    }

    public static function parse(): self
    {
        $paths = glob(dirname(__DIR__) . '/workloads/*.php') ?: [];
        $known = array_map(static fn (string $path): string => basename($path, '.php'), $paths);
        $values = ['workloads' => implode(',', $known), 'rounds' => '9', 'only' => ''];
        foreach (self::arguments() as $argument) {
            if (!preg_match('/^--(workloads|rounds|only)=(.+)$/', $argument, $option)) {
                throw new \RuntimeException("$argument is none of --workloads=NAME,... --rounds=N --only=TEXT");
            }
            $values[$option[1]] = $option[2];
        }

        $workloads = explode(',', $values['workloads']);
        foreach (array_diff($workloads, $known) as $name) {
            throw new \RuntimeException("there is no workload '$name'; there are: " . implode(', ', $known));
        }
        $rounds = filter_var($values['rounds'], FILTER_VALIDATE_INT, ['options' => ['min_range' => 1]])
            ?: throw new \RuntimeException('--rounds takes a number from 1 up');
        return new self($workloads, $rounds, $values['only']);
    }

    /** @return list<string> */
    public static function arguments(): array
    {
        return array_slice(array_values(array_filter((array) $_SERVER['argv'], 'is_string')), 1);
    }
}
