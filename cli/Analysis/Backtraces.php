<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Source\Sources;
use Xprof\Cli\Text\Format;

/**
 * The lines of the user's own code that ran each statement.
 *
 * It is the innermost such line that is not a wrapper's. A wrapper, such as `Db::query($sql)`, runs whatever it is
 * given: at least twice as many distinct statements in the whole profile as it does in this backtrace.
 *
 * @phpstan-type Frame array{function: string, file: string, line: int, own: bool, compiled: bool}
 * @phpstan-type Place array{function: string, file: ?string, at: ?string, template: bool}
 * @phpstan-type Trace array{
 *     ct: int, batched_ct: int, compared_ct: int, per_row_ct: int, duplicate_ct: int, wt: int|float,
 *     elapsed: int|float, places: list<Place>, site: int
 * }
 * @phpstan-type Line array{at: string, ct: int, wt: int|float}
 */
final class Backtraces
{
    /**
     * @var array<list<Trace>> by statement. `places` are the user's, innermost first, and `site` is the one that ran
     *     it. A place's `at` is `file:line`, or less for a template whose line or file cannot be told
     */
    private array $traces = [];
    /** @var array<bool> whether each file of the profile is the user's */
    private array $ownFiles = [];
    /** @var array<string> the names of the templates' frames, by file */
    private array $views = [];
    /** @var array<string, ?Place> */
    private array $places = [];
    private readonly Sources $sources;

    public function __construct(private readonly Figures $figures)
    {
        $this->sources = $figures->sources();
        foreach ($figures->functions as $name => $row) {
            $file = (string) $row['file'];
            if ($row['kind'] === 'view' && $file !== '') {
                $this->views[$file] ??= "$name";
            }
            $this->ownFiles[$file] = $row['own'] === true || ($this->ownFiles[$file] ?? false);
        }
        $traces = $byPlace = $byPath = $paths = [];
        foreach ($figures->profile->backtraces(precise: true) as $row) {
            ['name' => $name, 'frames' => $frames] = $row;
            unset($row['name'], $row['frames']);
            $places = $candidates = [];
            $path = 0;
            foreach (array_reverse($frames, true) as $depth => $frame) {
                $key = "{$frame['function']}\0{$frame['file']}\0{$frame['line']}";
                $place = array_key_exists($key, $this->places) ? $this->places[$key] : $this->learn($key, $frame);
                if ($place === null) {
                    continue;
                }
                $path = $paths["$path\0$key"] ??= count($paths) + 1;
                $byPlace[$key][$name] = $byPath[$path][$name] = true;
                $places[] = $place;
                if (!self::loadsItself($frame['function'], $frames[$depth - 1]['function'] ?? '')) {
                    $candidates[count($places)] = [$key, $path, $frame['compiled']];
                }
            }
            $traces[] = [$name, [...$row, 'places' => array_reverse($places), 'site' => 0], $candidates];
        }
        foreach ($traces as [$name, $trace, $candidates]) {
            foreach ($candidates as $count => [$key, $path, $isTemplate]) {
                if ($isTemplate || count($byPlace[$key]) < 2 * count($byPath[$path])) {
                    $trace['site'] = count($trace['places']) - $count;
                }
            }
            $this->traces[$name][] = $trace;
        }
    }

    /** @return list<Trace> */
    public function of(string $statement): array
    {
        return $this->traces[$statement] ?? [];
    }

    /**
     * @param string $caller who answers for the statement in the call tree
     * @param string $loop a function or template at or above that
     * @return array<int, Trace> the backtraces that go through both, and never another caller's, keyed as in of()
     */
    public function through(string $statement, string $caller, string $loop): array
    {
        // Not every frame of the tree is a line of the user's: hooks, events and libraries are not.
        $inLoop = array_filter($this->of($statement), fn (array $trace) => $this->placeIn($loop, $trace) !== null);
        $direct = $indirect = $unclaimed = [];
        foreach ($inLoop ?: $this->of($statement) as $key => $trace) {
            $site = $trace['places'][$trace['site']] ?? null;
            if ($this->isIn($caller, $site)) {
                $direct[$key] = $trace;
            } elseif ($this->placeIn($caller, $trace) !== null) {
                $indirect[$key] = $trace;
            } elseif ($this->lines([$trace], $caller) === [] || $this->frameOf($site) === null) {
                $unclaimed[$key] = $trace;
            }
        }
        return $direct ?: $indirect ?: $unclaimed;
    }

    /** The function or template that holds a line which ran the statement; null if the profile has no frame for it. */
    public function callerAt(string $statement, string $at): ?string
    {
        foreach ($this->of($statement) as ['places' => $places, 'site' => $site]) {
            if (($places[$site]['at'] ?? null) === $at) {
                return $this->frameOf($places[$site]);
            }
        }
        return null;
    }

    /**
     * @param Trace $trace
     * @return ?Place its innermost line in this function or template
     */
    public function placeIn(string $name, array $trace): ?array
    {
        foreach ($trace['places'] as $place) {
            if ($this->isIn($name, $place)) {
                return $place;
            }
        }
        return null;
    }

    /**
     * @param array<Trace> $traces
     * @param ?string $caller if that is a hook or an event, it says more than a line of the entry script would
     * @return list<Line> longest first. `wt` is the executions' own durations
     */
    public function lines(array $traces, ?string $caller = null): array
    {
        $skipsEntry = in_array($this->figures->kind((string) $caller), ['hook', 'event'], true);
        $lines = [];
        foreach ($traces as $trace) {
            $at = $trace['places'][$trace['site']]['at'] ?? null;
            $isEntry = count($trace['places']) === 1
                && $this->figures->kind($trace['places'][0]['function']) !== 'function';
            if ($at !== null && !($skipsEntry && $isEntry)) {
                $lines[$at] = ['at' => $at, ...self::plus($lines[$at] ?? null, $trace)];
            }
        }
        usort($lines, static fn (array $a, array $b) => $b['wt'] <=> $a['wt']);
        return $lines;
    }

    /** @return list<array{ct: int, wt: int|float, frames: list<Place>}> longest first */
    public function paths(string $statement): array
    {
        $paths = [];
        foreach ($this->of($statement) as $trace) {
            $key = serialize($trace['places']);
            $paths[$key] = [...self::plus($paths[$key] ?? null, $trace), 'frames' => $trace['places']];
        }
        usort($paths, static fn (array $a, array $b) => $b['wt'] <=> $a['wt']);
        return $paths;
    }

    /**
     * @param ?array{ct: int, wt: int|float, ...} $sum
     * @param Trace $trace
     * @return array{ct: int, wt: int|float}
     */
    private static function plus(?array $sum, array $trace): array
    {
        return ['ct' => ($sum['ct'] ?? 0) + $trace['ct'], 'wt' => ($sum['wt'] ?? 0) + $trace['elapsed']];
    }

    /** @param ?Place $place */
    private function frameOf(?array $place): ?string
    {
        $kind = $this->figures->kind($place['function'] ?? '');
        $view = $this->views[$place['file'] ?? ''] ?? null;
        return match (true) {
            $place === null => null,
            $place['template'] => $view,
            $kind === 'function' => $place['function'],
            default => $view ?? ($kind === null ? null : $place['function']),
        };
    }

    /** Whether it is a method of a Doctrine entity that has touched its own property, and so had its proxy load it. */
    private static function loadsItself(string $function, string $callee): bool
    {
        $class = strstr($function, '::', true);
        return $class !== false && str_contains($callee, "\\__CG__\\$class::");
    }

    /** @param ?Place $place */
    private function isIn(string $name, ?array $place): bool
    {
        return $place !== null && match ($this->figures->kind($name)) {
            'view' => $place['file'] !== null && $place['file'] === $this->figures->file($name),
            'main' => $this->figures->kind($place['function']) === null,
            default => $place['function'] === $name,
        };
    }

    /**
     * @param Frame $frame
     * @return ?Place null unless it is the user's
     */
    private function learn(string $key, array $frame): ?array
    {
        $template = $frame['compiled'] ? $this->sources->templates->find($frame['file'], $frame['line']) : null;
        ['file' => $file, 'line' => $line] = $template ?? $frame;
        $place = [
            'function' => $frame['function'],
            'file' => $file,
            'at' => Format::place($file, $line),
            'template' => $frame['compiled'],
        ];
        if ($frame['compiled'] && $template === null) {
            return $this->places[$key] = [...$place, 'file' => null, 'at' => null];
        }
        return $this->places[$key] = ($this->ownFiles[$file] ?? $frame['own']) ? $place : null;
    }
}
