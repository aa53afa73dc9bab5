<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Analysis\Traffic\Histogram;
use Xprof\Cli\Analysis\Traffic\Reweighting;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Text\Format;

/** Makes the automatic profiles in directories describe the traffic: without cold starts, and weighted by the counters. */
final class Spools
{
    /** What the counters and a profile both know, and pruning goes by. */
    private const KEYS = ['route', 'release', 'failed'];

    /** @var array<string, string> by code */
    public array $notes = [];
    /** @var array<string, int> the weights that weigh() has corrected, by file */
    public array $reweighted = [];
    /** @var array<string, true> the directories, as their files' paths begin */
    private readonly array $directories;

    /** @param list<string> $paths FILE… arguments */
    public function __construct(array $paths)
    {
        $directories = array_map(static fn (string $path) => rtrim($path, '/'), array_filter($paths, is_dir(...)));
        $this->directories = array_fill_keys($directories, true);
    }

    public function holds(string $file): bool
    {
        return isset($this->directories[dirname($file)]) && str_starts_with(basename($file), 'xprof-auto-');
    }

    /** What a profile has in common with the requests that it can stand for. */
    public static function stratumOf(Run $run): string
    {
        return md5(serialize(array_map($run->value(...), self::KEYS)));
    }

    /**
     * @param int $from a second; the counters round it down to the hour
     * @param list<Condition> $periods
     * @return array<Histogram> by stratum
     */
    public static function counted(Counters $counters, int $from, array $periods = []): array
    {
        $counts = $counters->read(
            static fn (array $request) => md5(serialize(array_map(static fn ($key) => $request[$key], self::KEYS))),
            [...$periods, Condition::parse('time>=' . gmdate('Y-m-d\TH:i:s', $from))],
        );
        return array_map(static fn (array $steps) => $steps[0], $counts);
    }

    /**
     * @param list<Run> $chosen
     * @param list<Run> $runs all those of the paths
     * @param list<string> $where conditions. Those on time say which of the counted requests the runs stand for
     * @return list<Run> those of the chosen that count, with the weights that they have now
     */
    public function weigh(array $chosen, array $runs, array $where): array
    {
        $isCold = fn (Run $run) => $run->isCold() && !$run->meta['failed'] && $this->holds($run->file);
        $warm = array_values(array_filter($chosen, static fn (Run $run) => !$isCold($run)));
        if ($warm === []) {
            return $chosen;
        }
        if (count($warm) < count($chosen)) {
            $this->notes['cold_left_out'] = 'Left out: ' . Format::counted(count($chosen) - count($warm), 'cold start')
                . ', slowed by compiling for opcache. `xprof list` shows all.';
        }
        $byDirectory = [];
        foreach ($runs as $run) {
            if ($this->holds($run->file) && !$isCold($run)) {
                $byDirectory[dirname($run->file)][] = $run;
            }
        }
        $weights = [];
        foreach ($byDirectory as $directory => $saved) {
            // The saved weights of a few random profiles can be far from the traffic that they stand for.
            if (max(array_column($saved, 'weight')) > 1 || self::isPruned("$directory", $saved)) {
                $weights += $this->weights("$directory", $saved, Condition::periods($where));
            }
        }
        $this->reweighted = $weights;
        return array_map(static fn (Run $run) => $run->withWeight($weights[$run->file] ?? $run->weight), $warm);
    }

    /** @param non-empty-list<Run> $runs since the first of which it may have been */
    public static function isPruned(string $directory, array $runs): bool
    {
        return (new Counters([$directory]))->prunedAt() >= self::since($runs);
    }

    /** @param non-empty-list<Run> $runs */
    public static function since(array $runs): int
    {
        return (int) min(array_map(static fn (Run $run) => $run->meta['started_at'], $runs));
    }

    /**
     * @param non-empty-list<Run> $runs
     * @param list<Condition> $periods
     * @param ?int $from the second from which the requests count, if not from the first of the runs
     * @param array<int> $taken the number of those requests that other profiles stand for, by stratum
     * @return array<string, int> by file; empty if the directory has no counters
     */
    public function weights(string $directory, array $runs, array $periods, ?int $from = null, array $taken = []): array
    {
        $counters = new Counters([$directory]);
        if (!$counters->exist()) {
            return [];
        }
        $strata = [];
        foreach ($runs as $run) {
            if (array_filter($periods, static fn (Condition $period) => !$period->holdsFor($run)) === []) {
                $strata[self::stratumOf($run)][] = $run;
            }
        }
        $from ??= self::since($runs) - 1;
        [$weights, $counted, $covered] = [[], 0, 0];
        foreach (self::counted($counters, $from, $periods) as $key => $histogram) {
            $counted += $histogram->requests;
            $share = 1 - ($taken[$key] ?? 0) / max(1, $histogram->requests);
            if (isset($strata[$key]) && $share > 0) {
                $requests = self::eligible($strata[$key], $histogram->durations());
                $requests = array_map(static fn (int $count) => $count * $share, $requests);
                $isWhole = count($strata[$key]) >= array_sum($requests);
                $weights += $isWhole ? [] : Reweighting::weights($strata[$key], $requests);
                $covered += $histogram->requests;
            }
        }
        $rest = ' Of those, ' . Format::share($counted - $covered, $counted)
            . ' have no profile of their route, release and outcome.';
        $this->notes['reweighted'] = 'The profiles are weighted to stand for the requests counted since '
            . gmdate('Y-m-d H:i:s', $from) . ' UTC.' . ($covered < $counted ? $rest : '');
        return $weights;
    }

    /**
     * @param non-empty-list<Run> $runs
     * @param array<int, int> $requests their number by duration
     * @return array<int, int> without those that were too short ever to be kept
     */
    private static function eligible(array $runs, array $requests): array
    {
        $least = max(array_map(
            static fn (Run $run) => $run->dropsShort() && !$run->meta['failed'] ? $run->meta['min_duration_ms'] : 0,
            $runs,
        ));
        return array_filter($requests, static fn (int $duration) => $duration >= 1000 * $least, ARRAY_FILTER_USE_KEY);
    }
}
