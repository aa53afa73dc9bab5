<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Profile;

/**
 * A profile with its tables read, and its costlier analyses made, at most once. Figures are sums over all its runs.
 *
 * @phpstan-type Meta array{
 *     subject: ?string, started_at: ?float, host: ?string, pid: ?int, php_version: ?string,
 *     xprof_version: ?string, flags: int, metrics: list<string>, sampled: bool,
 *     stacks: 'exact'|'shortened'|'estimated', hook: ?string, clock: ?string, labels: array<string>,
 *     runs: int, notes: list<string>,
 *     gc: ?array{
 *         runs: int, wt: int, max_wt: int, roots: int, collected: int, weak_references: int, weak_map_entries: int
 *     },
 *     objects: array<int>, duration: int, overhead: int, status: ?int, ending: ?string, weight: int,
 *     min_duration_ms: int, keep_rate: int, note_codes: list<string>
 * }
 */
final class Figures
{
    public const MAIN = 'main()';

    /** @var Meta */
    public readonly array $meta;
    /** @var array<array<string, int|string|bool|null>> as Profile::functions(); a name that is a number is an int key */
    public readonly array $functions;
    /** @var array<string, Metric> those that the profile has, by key */
    public readonly array $metrics;
    private ?Tree $tree = null;
    private ?Blame $blame = null;
    private ?Statements $statements = null;
    private ?Waiting $waiting = null;
    private ?Collector $collector = null;

    public function __construct(public readonly Profile $profile)
    {
        $this->meta = $profile->meta();
        $this->functions = $profile->functions();
        $this->metrics = Metric::all($profile->metrics());
    }

    public function has(string $metric): bool
    {
        return isset($this->metrics[$metric]);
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

    /** Whether `ct` counts calls, rather than samples. */
    public function countsCalls(): bool
    {
        return $this->metrics[Metric::CALLS]->isExact;
    }

    /** The sum of all functions' self costs; 0 for a metric that was not recorded. */
    public function total(string $metric): int
    {
        return ($this->metrics[$metric]->isInclusive ?? true)
            ? $this->value(self::MAIN, $metric)
            : array_sum($this->column($metric));
    }

    /** As in Profile::functions(); null for a function that is not there. */
    public function kind(string $name): ?string
    {
        $kind = $this->functions[$name]['kind'] ?? null;
        return is_string($kind) ? $kind : null;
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
        return match ($this->kind($name)) {
            'main' => true,
            'function', 'file', 'eval' => $this->file($name) !== null,
            default => false,
        };
    }

    /** Null for PHP code whose file is unknown. */
    public function package(string $name): ?string
    {
        $package = $this->functions[$name]['package'] ?? null;
        return is_string($package) ? $package : null;
    }

    /** Whether it is the user's own code: `main()`, the application, a plugin or theme, or a template. */
    public function isOwn(string $name): bool
    {
        return ($this->functions[$name]['own'] ?? false) === true;
    }

    /** Whether it is a query, an HTTP request or a Redis command. */
    public function isStatement(string $name): bool
    {
        return in_array($this->kind($name), ['sql', 'http', 'redis'], true);
    }

    public function tree(): Tree
    {
        return $this->tree ??= new Tree($this);
    }

    public function blame(): Blame
    {
        return $this->blame ??= new Blame($this);
    }

    public function statements(): Statements
    {
        return $this->statements ??= Statements::of($this);
    }

    public function waiting(): Waiting
    {
        return $this->waiting ??= Waiting::of($this);
    }

    /** Null if the collector was not watched, or never ran. */
    public function collector(): ?Collector
    {
        return $this->collector ??= Collector::of($this);
    }
}
