<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Gate;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Failure;

/** The work of each route or test, and the JSON file that holds it: sorted and rounded, so that its diff is short. */
final class Baseline
{
    public const FORMAT = 'xprof-baseline';
    private const VERSION = 1;

    /** @var array<Work> by route */
    private array $routes = [];
    /** @var array<string, array{float, string}> by process: when its first test began, and which that was */
    private array $firstTests = [];

    public function add(Figures $figures): void
    {
        $meta = $figures->meta;
        $route = (string) (new Run('', $meta))->route();
        $work = Work::of($figures);
        $this->routes[$route] = isset($this->routes[$route]) ? $this->routes[$route]->orMore($work) : $work;
        if (in_array($meta['type'], ['test', 'job'], true) && $meta['started_at'] !== null) {
            [$process, $start] = ["{$meta['host']} {$meta['pid']}", [$meta['started_at'], $route]];
            $this->firstTests[$process] = min($this->firstTests[$process] ?? $start, $start);
        }
    }

    /** @return array<Work> by route */
    public function routes(): array
    {
        $routes = $this->routes;
        foreach ($this->firstTests as [, $route]) {
            $routes[$route] = $routes[$route]->asFirst();
        }
        ksort($routes, SORT_STRING);
        return $routes;
    }

    public function toJson(): string
    {
        $round = static fn (?int $count) => $count === null ? null : (int) round($count, 2 - strlen("$count"));
        $sorted = static function (array $map): object {
            ksort($map, SORT_STRING);
            return (object) $map;
        };
        $routes = array_map(static fn (Work $work) => array_filter([
            'first' => $work->isFirst ?: null,
            'calls' => $round($work->calls),
            'memory' => $round($work->memory),
            'statements' => $work->statements === null ? null : $sorted(array_map($sorted, $work->statements)),
            'n_plus_one' => array_keys((array) $sorted(array_flip($work->repeated))) ?: null,
        ], static fn ($value) => $value !== null), $this->routes());
        return json_encode(
            ['format' => self::FORMAT, 'version' => self::VERSION, 'routes' => (object) $routes],
            JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_INVALID_UTF8_SUBSTITUTE
                | JSON_THROW_ON_ERROR,
        ) . "\n";
    }

    /** @param string $file for messages */
    public static function fromJson(string $json, string $file): self
    {
        $fail = static fn (string $cause) => new Failure("cannot read the baseline $file: $cause");
        // An editor may have put a byte order mark first.
        $data = json_decode(ltrim($json, "\u{FEFF}"), true);
        if (!is_array($data) || !is_array($data['routes'] ?? null)) {
            throw $fail($data === null ? 'it is not valid JSON, as after a merge conflict' : 'it has no routes');
        }
        if (($data['version'] ?? null) !== self::VERSION) {
            throw $fail('its version is not ' . self::VERSION . '; upgrade xprof');
        }
        $baseline = new self();
        foreach ($data['routes'] as $route => $row) {
            $baseline->routes[$route] = (is_array($row) ? self::work($row) : null)
                ?? throw $fail("the entry '$route' is not as --save-baseline writes it");
        }
        return $baseline;
    }

    /** @param array<mixed> $row */
    private static function work(array $row): ?Work
    {
        $only = static fn (mixed $items, \Closure $test) => is_array($items) && array_filter($items, $test) === $items;
        ['calls' => $calls, 'memory' => $memory, 'statements' => $statements, 'n_plus_one' => $repeated] = $row
            + ['calls' => null, 'memory' => null, 'statements' => null, 'n_plus_one' => []];
        if (
            !$only([$calls ?? 0, $memory ?? 0], is_int(...)) || !$only($repeated, is_string(...))
            || !$only($statements ?? [], static fn ($counts) => $only($counts, is_int(...)))
        ) {
            return null;
        }
        /**
         * @var ?array<string, array<int>> $statements
         * @var list<string> $repeated
         * @var ?int $calls
         * @var ?int $memory
         */
        return new Work($statements, $repeated, $calls, $memory, ($row['first'] ?? false) === true);
    }
}
