<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Noise;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Profile;

/**
 * Each function's figures in each file of one side of a comparison. Past MOST files a random sample is kept: each
 * file draws a number, and the commonest route loses the file with the highest.
 *
 * A route's files are kept in proportion to their weights, so that they are a fair sample of its requests. Of a
 * quiet route that would leave too few to prove anything, so others of about the heaviest one's duration fill it up.
 *
 * @phpstan-type Entry array{runs: int, duration: int|float, rows: array<string, string>}
 */
final class Samples
{
    public const MOST = 300;
    /** The name under which a run's total is kept. No function has it. */
    public const TOTAL = '';
    private const LEAST_OF_ROUTE = 8;
    private const DRAWS = 1 << 28;
    /** Unpacked, the figures of all functions would take hundreds of megabytes. */
    private const NAMES_AT_ONCE = 128;

    /** @var array<int|float> the number of requests by route, with a merged file as one of its runs */
    public array $counts = [];
    public bool $hasMerged = false;
    /** @var array<array<int, Entry>> by route and draw, with packed figures by key */
    private array $kept = [];
    private int $files = 0;
    /** @var array<array{int|float, int}> by route, the largest weight of a run, and its duration */
    private array $heaviest = [];
    /** @var array<int> each name's place in a row, from 1 as unpack() counts */
    private array $places = [self::TOTAL => 1];
    /** @var array<string> what functions are called in columns(), where that differs */
    private array $names = [];
    /** @var list<string> */
    private readonly array $keys;

    /** @param list<string> $keys those to test, as in Profile::functions() */
    public function __construct(array $keys, private readonly Scope $scope = new Scope())
    {
        $all = [Metric::CALLS, ...$keys];
        // Self times give the machine's speed, and CPU times tell work from waiting.
        foreach ($keys as $key) {
            $all = [...$all, ...match (self::metricOf($key)) {
                Metric::WALL => ['self_wt', 'self_cpu', self::keyLike($key, Metric::CPU)],
                Metric::CPU => ['self_cpu'],
                default => [],
            }];
        }
        $this->keys = array_values(array_unique($all));
    }

    public static function metricOf(string $key): string
    {
        return str_starts_with($key, 'self_') ? substr($key, strlen('self_')) : $key;
    }

    /** The key of another metric, with or without callees as this key is. */
    public static function keyLike(string $key, string $metric): string
    {
        return self::metricOf($key) === $key ? $metric : "self_$metric";
    }

    public function add(string $file, Profile $profile): void
    {
        $run = new Run($file, $profile->meta());
        $route = (string) $run->route();
        $weight = max(1, $run->weight / $run->meta['runs']);
        $this->counts[$route] = ($this->counts[$route] ?? 0) + $weight;
        $this->heaviest[$route] = max($this->heaviest[$route] ?? [0, 0], [$weight, $run->duration]);
        $this->hasMerged = $this->hasMerged || $run->isMerged();
        $files = ++$this->files;
        $draw = (int) (hexdec(substr(md5("$files"), 0, 7)) / $weight) << 32 | $files;
        $entry = ['runs' => $run->meta['runs'], 'duration' => $run->meta['failed'] ? INF : $run->duration];
        $this->kept[$route][$draw] = $entry + ['rows' => []];
        $this->kept[$route] = self::fair($this->kept[$route], ...$this->heaviest[$route]);
        if (array_sum($this->sizes()) > self::MOST) {
            $sizes = $this->sizes();
            $commonest = (string) array_search(max([0, ...$sizes]), $sizes, true);
            unset($this->kept[$commonest][max([0, ...array_keys($this->kept[$commonest])])]);
        }
        if (isset($this->kept[$route][$draw])) {
            $this->kept[$route][$draw] = $entry + ['rows' => $this->rows($profile)];
        }
        $this->kept = array_filter($this->kept);
    }

    /** @param array<string> $names as for Profile::withNames() */
    public function withNames(array $names): self
    {
        $copy = clone $this;
        $copy->names = $names;
        return $copy;
    }

    public function files(): int
    {
        return $this->files;
    }

    /** @return array<int> the number of kept files by route */
    public function sizes(): array
    {
        return array_map(count(...), $this->kept);
    }

    public function typicalTotal(string $key): float
    {
        return (new Series(self::values($this->columns($key, array_keys($this->kept))[self::TOTAL])))->typical();
    }

    /**
     * @param list<int|string> $routes
     * @return array<string> by name: its figure per run in each kept file of those routes, packed for values()
     */
    public function columns(string $key, array $routes): array
    {
        [$format, $bytes] = self::packing($key);
        $files = array_merge(...array_values(array_intersect_key($this->kept, array_flip($routes))));
        $columns = [];
        foreach (array_chunk($this->places, self::NAMES_AT_ONCE, preserve_keys: true) as $chunk => $places) {
            [$start, $length] = [$bytes * $chunk * self::NAMES_AT_ONCE, $bytes * count($places)];
            $rows = [];
            foreach ($files as ['runs' => $runs, 'rows' => $packed]) {
                /** @var array<float> $row */
                $row = unpack($format, str_pad(substr($packed[$key] ?? '', $start, $length), $length, "\0"));
                $rows[] = $runs === 1 ? $row : array_map(static fn (float $sum) => $sum / $runs, $row);
            }
            foreach (array_keys($places) as $index => $name) {
                $columns[$name] = pack('e*', ...array_column($rows, $index + 1) ?: [0.0]);
            }
        }
        return self::renamed($columns, $this->names);
    }

    /** @return list<float> */
    public static function values(string $column): array
    {
        /** @var list<float> */
        return array_values(unpack('e*', $column) ?: []);
    }

    /**
     * @param array<int, Entry> $entries by draw
     * @return array<int, Entry>
     */
    private static function fair(array $entries, int|float $heaviest, int $itsDuration): array
    {
        $isFair = static fn (int $draw) => ($draw >> 32) * $heaviest < self::DRAWS;
        $fair = array_filter($entries, $isFair, ARRAY_FILTER_USE_KEY);
        $isUsual = static fn (array $entry) => $entry['duration'] <= 2 * $itsDuration;
        $others = array_filter(array_diff_key($entries, $fair), $isUsual);
        ksort($others);
        return $fair + array_slice($others, 0, max(0, self::LEAST_OF_ROUTE - count($fair)), preserve_keys: true);
    }

    /**
     * @param array<string> $columns
     * @param array<string> $names
     * @return array<string>
     */
    private static function renamed(array $columns, array $names): array
    {
        $renamed = array_diff_key($columns, $names);
        foreach (array_intersect_key($columns, $names) as $name => $column) {
            $others = self::values($renamed[$names[$name]] ?? '');
            $sums = array_map(static fn (float $own, ?float $other) => $own + $other, self::values($column), $others);
            $renamed[$names[$name]] = pack('e*', ...$sums);
        }
        return $renamed;
    }

    /**
     * Single precision halves the memory, but is exact only up to 16 million, and calls must be exact.
     *
     * @return array{string, int} the format for pack(), and the bytes of one figure
     */
    private static function packing(string $key): array
    {
        return $key === Metric::CALLS ? ['e*', 8] : ['g*', 4];
    }

    /** @return array<string, string> by key */
    private function rows(Profile $profile): array
    {
        $figures = $this->scope->isOwnOnly ? $this->scope->figures($profile) : $profile;
        $metrics = $profile->metrics();
        $rows = $places = [];
        foreach ($this->keys as $key) {
            $metric = self::metricOf($key);
            if (!isset($metrics[$metric])) {
                continue;
            }
            $values = $figures->column($key);
            foreach ($places === [] ? $values : [] as $name => $_) {
                $places[] = $this->places[$name] ??= count($this->places) + 1;
            }
            $total = $key === $metric && $metrics[$metric]['inclusive'] ? $values[Figures::MAIN] : array_sum($values);
            $zeros = array_fill(1, count($this->places), 0);
            $row = array_replace($zeros, [1 => $total], array_combine($places, $values));
            $rows[$key] = pack(self::packing($key)[0], ...$row);
        }
        return $rows;
    }
}
