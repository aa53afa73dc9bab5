<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Source\Sources;
use Xprof\Profile;

/**
 * A profile with its tables read, and its costlier analyses made, at most once. Figures are sums over all its runs.
 * Times are microseconds with their fractions, so that they can be added up. Only what is printed is rounded.
 *
 * @phpstan-type OpenFrame array{name: string, file: ?string, line: ?int}
 * @phpstan-type Meta array{
 *     subject: ?string, started_at: ?float, host: ?string, pid: ?int, php_version: ?string,
 *     xprof_version: ?string, flags: int, metrics: list<string>, sampled: bool,
 *     stacks: 'exact'|'shortened'|'estimated', hook: ?string, clock: ?string, root: ?string, labels: array<string>,
 *     runs: int, notes: list<string>,
 *     gc: ?array{
 *         runs: int, wt: int, max_wt: int, roots: int, collected: int, weak_references: int, weak_map_entries: int
 *     },
 *     objects: array<int>, duration: int, overhead: int, status: ?int, ending: ?string, weight: int,
 *     min_duration_ms: int, keep_rate: int, note_codes: list<string>, type: ?string, failed: bool,
 *     with_children?: true, peak_hidden?: true, blocked?: true, profiles?: int, mixed_weights?: true,
 *     cold?: true, fragmented?: int, pinned_by?: ?string, peak?: int, left?: int,
 *     xdebug?: true, opcache?: 'on'|'off'|'full'|'too_small'|'too_many_files',
 *     open_stack?: array{signal: ?int, waiting: bool, omitted: int, frames: non-empty-list<OpenFrame>}
 * }
 * @phpstan-type Functions array<array<string, int|float|string|bool|null>>
 */
final class Figures
{
    public const MAIN = 'main()';
    /** The kinds that are PHP code. */
    public const CODE = ['function', 'file', 'eval'];
    private const LEAST_FRAMEWORK_FUNCTIONS = 50;
    /** If no function of the user's takes this share of the time, the program is a tool that the user only runs. */
    private const LEAST_OWN_SHARE = 0.02;
    private const SPANNING_SHARE = 0.75;

    /** @var Meta */
    public readonly array $meta;
    /** @var Functions as Profile::functions(); a name that is a number is an int key */
    public readonly array $functions;
    /** @var array<string, Metric> those that the profile has, by key */
    public readonly array $metrics;
    /** What the tree and the calls are read from: `$profile`, or with ownOnly() its copy without the libraries. */
    public readonly Profile $calls;
    private ?self $ownOnly = null;
    private ?Tree $tree = null;
    private ?Blame $blame = null;
    private ?Statements $statements = null;
    private ?Holders $holders = null;
    private ?Sources $sources = null;
    private ?Waiting $waiting = null;
    private ?Collector $collector = null;

    /**
     * @param list<string> $ownPaths globs, as OwnPaths takes them
     * @param ?self $all for ownOnly(): the figures that these leave the libraries out of
     * @param ?string $sourceRoot where the profile's relative paths start, if the code has moved
     */
    public function __construct(
        public readonly Profile $profile,
        array $ownPaths = [],
        private readonly ?self $all = null,
        private readonly ?string $sourceRoot = null,
    ) {
        $this->metrics = Metric::all($profile->metrics());
        if ($all === null) {
            $functions = $profile->functions(precise: true);
            $paths = $ownPaths === [] ? null : new OwnPaths($ownPaths, $functions);
            $this->calls = $profile;
            $this->functions = $paths?->functions() ?? $functions;
            $this->meta = self::withNotes($profile->meta(), 'own_path', $paths->notes ?? []);
        } else {
            $only = new OwnOnly($all);
            $this->calls = $only->profile;
            $this->functions = $only->functions();
            $this->meta = self::withNotes($all->meta, 'own_only', $only->notes());
        }
    }

    /** The same with only the user's own code and the named frames. The rest counts for its nearest such caller. */
    public function ownOnly(): self
    {
        return $this->isOwnOnly() ? $this : $this->ownOnly ??= new self($this->profile, all: $this);
    }

    public function isOwnOnly(): bool
    {
        return $this->all !== null;
    }

    /** The reverse of ownOnly(). */
    public function all(): self
    {
        return $this->all ?? $this;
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
    public function value(string $name, string $key): int|float
    {
        $value = $this->functions[$name][$key] ?? 0;
        return is_float($value) ? $value : (int) $value;
    }

    /** @return array<int|float> one key of every function, by name */
    public function column(string $key): array
    {
        $values = array_map(static fn (array $row) => $row[$key] ?? 0, $this->functions);
        return array_map(static fn ($value) => is_float($value) ? $value : (int) $value, $values);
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

    /** Wall time; or samples, in a profile of collapsed stacks, which have no times. */
    public function wallMetric(): string
    {
        return $this->has(Metric::WALL) ? Metric::WALL : Metric::CALLS;
    }

    /** The metric to rank by. In a sum of processes it is CPU time, since the parents' waiting would come first. */
    public function timeMetric(): string
    {
        return isset($this->meta['with_children']) && $this->has(Metric::CPU) ? Metric::CPU : $this->wallMetric();
    }

    /** Whether `ct` counts calls, rather than samples. */
    public function countsCalls(): bool
    {
        return $this->metrics[Metric::CALLS]->isExact;
    }

    /** Whether the stacks, and so whoever is blamed, are a guess from the edges. */
    public function isEstimate(): bool
    {
        return $this->meta['stacks'] === 'estimated';
    }

    /** The sum of all functions' self costs, the libraries' too; 0 for a metric that was not recorded. */
    public function total(string $metric): int|float
    {
        return ($this->metrics[$metric]->isInclusive ?? true)
            ? $this->value(self::MAIN, $metric)
            : array_sum($this->all()->column($metric));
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

    /** `file:line` of a function; null if it has none. */
    public function place(string $name): ?string
    {
        $file = $this->file($name);
        return $file === null ? null : "$file:" . max(1, $this->value($name, 'line'));
    }

    /** Other profilers' files name no source files, and then nothing tells a builtin from the application. */
    public function knowsFiles(): bool
    {
        return array_filter(array_column($this->all()->functions, 'file')) !== [];
    }

    /** Whether it is PHP code, rather than a builtin or a frame such as `{gc}` or `sql::…`. */
    public function isUserCode(string $name): bool
    {
        return $name === self::MAIN || (in_array($this->kind($name), self::CODE, true) && $this->file($name) !== null);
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

    /** Whether it is what `--own` hides: a library, a builtin, or the loading of a file. */
    public function isLibrary(string $name): bool
    {
        return !$this->isOwn($name) && in_array($this->kind($name), [...self::CODE, 'builtin', 'load'], true);
    }

    /** Whether the user's code runs within a framework: there are templates, hooks or events, or much library code. */
    public function hasFramework(): bool
    {
        $all = $this->all();
        $code = array_filter($all->names(), $all->isUserCode(...));
        $own = array_filter($code, $all->isOwn(...));
        $notable = array_filter($own, static fn (string $name) => $all->kind($name) === 'function'
            && $all->value($name, Metric::WALL) >= $all->total(Metric::WALL) * self::LEAST_OWN_SHARE);
        return array_intersect(['view', 'hook', 'event'], array_column($all->functions, 'kind')) !== []
            || ($notable !== [] && count($code) - count($own) >= self::LEAST_FRAMEWORK_FUNCTIONS);
    }

    /**
     * Whether to show the user's own code before all code. Not if most of the time is that of libraries under frames
     * that say nothing of where it goes: scripts, hooks, events, and functions that span most of the run.
     */
    public function isOwnFirst(): bool
    {
        if (!$this->hasFramework()) {
            return false;
        }
        [$all, $metric, $unexplained] = [$this->all(), $this->timeMetric(), 0];
        foreach ($this->ownOnly()->column("self_$metric") as $name => $withLibraries) {
            $isVague = in_array($all->kind("$name"), ['main', 'file', 'hook', 'event'], true)
                || $all->value("$name", $metric) > $all->total($metric) * self::SPANNING_SHARE;
            $unexplained += $isVague ? $withLibraries - $all->value("$name", "self_$metric") : 0;
        }
        return $unexplained * 2 <= $all->total($metric);
    }

    /** Whether it is a query, an HTTP request or a command to Redis or Memcached. */
    public function isStatement(string $name): bool
    {
        return in_array($this->kind($name), ['sql', 'http', 'redis', 'memcached'], true);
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
        return $this->all?->statements() ?? $this->statements ??= new Statements($this);
    }

    public function holders(): Holders
    {
        return $this->all?->holders() ?? $this->holders ??= new Holders($this);
    }

    public function sources(): Sources
    {
        return $this->all?->sources()
            ?? $this->sources ??= new Sources($this->meta, $this->functions, $this->sourceRoot);
    }

    public function waiting(): Waiting
    {
        return $this->waiting ??= new Waiting($this);
    }

    /** Null if the collector was not watched, or never ran. */
    public function collector(): ?Collector
    {
        return $this->collector ??= Collector::of($this);
    }

    /**
     * @param Meta $meta
     * @param list<string> $notes
     * @return Meta
     */
    private static function withNotes(array $meta, string $code, array $notes): array
    {
        foreach ($notes as $note) {
            $meta['notes'][] = $note;
            $meta['note_codes'][] = $code;
        }
        return $meta;
    }
}
