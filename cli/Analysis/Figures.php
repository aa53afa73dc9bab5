<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Profile;

/**
 * A profile with its tables read once, which every analysis starts from. Figures are sums over all its runs.
 *
 * @phpstan-type Meta array{
 *     subject: ?string, started_at: ?float, host: ?string, pid: ?int, php_version: ?string,
 *     xprof_version: ?string, flags: int, metrics: list<string>, sampled: bool,
 *     stacks: 'exact'|'shortened'|'estimated', hook: ?string, clock: ?string, labels: array<string>,
 *     runs: int, notes: list<string>,
 *     gc: ?array{
 *         runs: int, wt: int, max_wt: int, roots: int, collected: int, weak_references: int, weak_map_entries: int
 *     },
 *     objects: array<int>
 * }
 */
final class Figures
{
    public const MAIN = 'main()';

    /** @var Meta */
    public readonly array $meta;
    /** @var array<array<string, int|string|null>> as Profile::functions(); a name that is a number is an int key */
    public readonly array $functions;
    private ?Tree $tree = null;

    public function __construct(public readonly Profile $profile)
    {
        $this->meta = $profile->meta();
        $this->functions = $profile->functions();
    }

    public function has(Metric $metric): bool
    {
        return in_array($metric->value, $this->meta['metrics'], true);
    }

    /** @param int $flag one of XPROF_FLAGS_* */
    public function hasFlag(int $flag): bool
    {
        return ($this->meta['flags'] & $flag) !== 0;
    }

    /** @return list<string> */
    public function names(): array
    {
        return array_map(strval(...), array_keys($this->functions));
    }

    /** @param string $key such as `wt` or `self_wt`; 0 for a function or a key that is not there */
    public function value(string $name, string $key): int
    {
        return (int) ($this->functions[$name][$key] ?? 0);
    }

    /** @return array<int> one key of every function, by name */
    public function column(string $key): array
    {
        return array_map(static fn (array $row) => (int) ($row[$key] ?? 0), $this->functions);
    }

    /**
     * @param ?list<string> $among all functions if null
     * @return list<string> the names by this key, largest first
     */
    public function ranked(string $key, ?array $among = null): array
    {
        $values = $among === null ? $this->column($key) : array_intersect_key($this->column($key), array_flip($among));
        arsort($values);
        return array_map(strval(...), array_keys($values));
    }

    /** The key of a function's own share. Traced calls have none, as they never include those of callees. */
    public function selfKey(Metric $metric): string
    {
        return $metric === Metric::Calls && !$this->meta['sampled'] ? 'ct' : "self_$metric->value";
    }

    /** What the own shares of all functions add up to. */
    public function total(Metric $metric): int
    {
        return $this->selfKey($metric) === 'ct'
            ? array_sum($this->column('ct'))
            : $this->value(self::MAIN, $metric->value);
    }

    public function file(string $name): ?string
    {
        $file = $this->functions[$name]['file'] ?? null;
        return is_string($file) ? $file : null;
    }

    /** Other profilers' files name no source files, and then nothing tells a builtin from the application. */
    public function knowsFiles(): bool
    {
        return array_filter(array_column($this->functions, 'file')) !== [];
    }

    /** Whether it is PHP code, rather than a builtin or a frame such as `{gc}` or `sql::…`. */
    public function isUserCode(string $name): bool
    {
        return $name === self::MAIN || ($this->file($name) !== null && !str_starts_with($name, 'load::'));
    }

    /** Whether it is PHP code outside every `vendor/` folder. */
    public function isApplication(string $name): bool
    {
        $isLibrary = str_contains('/' . strtr((string) $this->file($name), '\\', '/'), '/vendor/');
        return $name === self::MAIN || ($this->isUserCode($name) && !$isLibrary);
    }

    public static function isStatement(string $name): bool
    {
        return str_starts_with($name, 'sql::') || str_starts_with($name, 'http::');
    }

    /** @return \Generator<Edge> all but the entry of `main()` itself */
    public function edges(): \Generator
    {
        // A name may itself end in `@` and digits, as `a@0` does; the profile's own list tells it from a recursion.
        $nameOf = fn (string $end) => isset($this->functions[$end]) ? $end : substr($end, 0, (int) strrpos($end, '@'));
        foreach ($this->profile->edges() as $key => $costs) {
            $ends = explode('==>', $key);
            if (count($ends) === 2) {
                [$caller, $callee] = [$nameOf($ends[0]), $nameOf($ends[1])];
                yield new Edge($caller, $caller !== $ends[0], $callee, $callee !== $ends[1], $costs);
            }
        }
    }

    public function tree(): Tree
    {
        return $this->tree ??= new Tree($this);
    }
}
