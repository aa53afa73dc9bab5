<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Gate;

use Xprof\Cli\Analysis\Blame;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;

/**
 * What a route or a test does, in the measures that no machine's speed changes.
 *
 * Autoloading is left out of the calls and the memory: it falls on whichever test needs a class first.
 */
final class Work
{
    private const AUTOLOADER = '/autoload(er)?$|::loadClass$/i';
    private const MOST_CHARACTERS = 160;

    /**
     * Each measure is null if it was not recorded.
     *
     * @param ?array<string, array<int>> $statements how often each ran, by its kind and name
     * @param list<string> $repeated the statements that are an N+1
     * @param bool $isFirst whether it was the first test of a process, which also does the suite's one-time work
     * @param array<?string> $places the line to blame, by a statement's name, `calls` or `memory`
     */
    public function __construct(
        public readonly ?array $statements,
        public readonly array $repeated,
        public readonly ?int $calls,
        public readonly ?int $memory,
        public readonly bool $isFirst = false,
        public readonly array $places = [],
    ) {
    }

    public static function of(Figures $figures): self
    {
        $perRun = static fn (int|float $sum) => (int) round($sum / $figures->meta['runs']);
        $statements = $places = $totals = [];
        foreach ($figures->statements()->costliest as ['name' => $name, 'ct' => $count, 'lines' => $lines]) {
            [$kind, $key] = [(string) $figures->kind($name), self::shorten($name)];
            $statements[$kind][$key] = $perRun($count) + ($statements[$kind][$key] ?? 0);
            $counts = array_column($lines, 'ct', 'at');
            $places[$key] = $counts === [] ? null : (string) array_search(max($counts), $counts, true);
        }
        $repeated = array_map(self::shorten(...), array_column($figures->statements()->repeated, 'name'));
        $tree = $figures->tree();
        $loading = $tree->nearest(
            static fn (string $name) => $figures->kind($name) === 'load' || preg_match(self::AUTOLOADER, $name),
        );
        foreach (['calls' => Metric::CALLS, 'memory' => Metric::PEAK_GROWTH] as $measure => $metric) {
            if ($metric === Metric::CALLS ? $figures->countsCalls() : $figures->has($metric)) {
                $costs = $metric === Metric::CALLS ? $tree->inclusive($metric) : $tree->own($metric);
                $costs = array_diff_key($costs, array_filter($loading));
                $totals[$measure] = $perRun(array_sum($costs));
                $places[$measure] = $figures->place(Blame::culprits($figures->blame()->rows($costs))[0]['name'] ?? '');
            }
        }
        return new self(
            $figures->hasFlag(XPROF_FLAGS_IO) ? $statements : null,
            array_values(array_unique($repeated)),
            $totals['calls'] ?? null,
            $totals['memory'] ?? null,
            places: $places,
        );
    }

    /** Of two requests to one route, the most in each measure. */
    public function orMore(self $other): self
    {
        $statements = $this->statements;
        foreach ($other->statements ?? [] as $kind => $counts) {
            if (array_sum($counts) > array_sum($statements[$kind] ?? [])) {
                $statements[$kind] = $counts;
            }
        }
        $places = $this->places + $other->places;
        foreach (['calls', 'memory'] as $measure) {
            $places[$measure] = ($other->$measure > $this->$measure ? $other : $this)->places[$measure] ?? null;
        }
        return new self(
            $statements ?? $other->statements,
            array_values(array_unique([...$this->repeated, ...$other->repeated])),
            max($this->calls, $other->calls) ?? $other->calls,
            max($this->memory, $other->memory) ?? $other->memory,
            places: $places,
        );
    }

    public function asFirst(): self
    {
        return new self($this->statements, $this->repeated, $this->calls, $this->memory, true, $this->places);
    }

    private static function shorten(string $statement): string
    {
        /** @var string $text as it comes back from the baseline's file */
        $text = json_decode(json_encode($statement, JSON_INVALID_UTF8_SUBSTITUTE | JSON_THROW_ON_ERROR));
        return (string) preg_replace('/^(.{' . self::MOST_CHARACTERS . '}).+/su', '$1…', $text);
    }
}
