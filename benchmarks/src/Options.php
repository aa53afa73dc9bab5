<?php

declare(strict_types=1);

namespace Benchmark;

/** The command line of a benchmark. Every suite accepts every option, so that several can be run at once. */
final class Options
{
    private const VALUES = [
        'workloads' => 'NAME,...',
        'apps' => 'NAME,...',
        'rounds' => 'N',
        'generations' => 'N',
        'only' => 'TEXT',
        'extension' => 'PATH,...',
        'flags' => 'NAME,...',
        'perf' => 'FILE',
        'save' => 'FOLDER',
        'worst' => 'N',
    ];

    /** @var list<string> */
    public readonly array $workloads;
    public readonly int $rounds;
    /** Picks comparisons or set-ups. */
    public readonly string $only;

    /** @param array<string, string> $values by the option's name */
    private function __construct(private readonly array $values, int $usualRounds)
    {
        $paths = glob(dirname(__DIR__) . '/workloads/*.php') ?: [];
        $known = array_map(static fn (string $path): string => basename($path, '.php'), $paths);
        $this->workloads = $this->choice('workloads', $known);
        $this->rounds = $this->number('rounds') ?? $usualRounds;
        $this->only = $this->text('only') ?? '';
    }

    public static function parse(int $usualRounds = 9): self
    {
        $values = [];
        foreach (self::arguments() as $argument) {
            if (!preg_match('/^--(\w+)=(.+)$/', $argument, $option) || !isset(self::VALUES[$option[1]])) {
                $usage = static fn (string $name, string $value): string => "--$name=$value";
                $all = implode(' ', array_map($usage, array_keys(self::VALUES), self::VALUES));
                throw new \RuntimeException("$argument is none of $all");
            }
            $values[$option[1]] = $option[2];
        }
        return new self($values, $usualRounds);
    }

    /** @return list<string> */
    public static function arguments(): array
    {
        return array_slice(array_values(array_filter((array) $_SERVER['argv'], 'is_string')), 1);
    }

    public function text(string $name): ?string
    {
        return $this->values[$name] ?? null;
    }

    public function number(string $name): ?int
    {
        if (!isset($this->values[$name])) {
            return null;
        }
        return filter_var($this->values[$name], FILTER_VALIDATE_INT, ['options' => ['min_range' => 1]])
            ?: throw new \RuntimeException("--$name takes a number from 1 up");
    }

    /** @return list<string> the parts between commas */
    public function items(string $name): array
    {
        return isset($this->values[$name]) ? array_values(array_unique(explode(',', $this->values[$name]))) : [];
    }

    /**
     * @param list<string> $known
     * @return list<string> those that the option names, or all if it is not given
     */
    public function choice(string $name, array $known): array
    {
        foreach (array_diff($this->items($name), $known) as $item) {
            throw new \RuntimeException("--$name has no '$item'; there are: " . implode(', ', $known));
        }
        return $this->items($name) ?: $known;
    }
}
