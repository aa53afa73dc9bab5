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
    /** If the weighted time is further from the counted one, a note says so. */
    private const TOLERATED_ERROR = 0.1;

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
        $isCold = fn (Run $run) => self::isLeftOut($run) && $this->holds($run->file);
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
            if ($this->holds($run->file)) {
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
        [$weights, $counted, $countedTime] = [[], 0, 0];
        foreach (self::counted($counters, $from, $periods) as $key => $histogram) {
            [$counted, $countedTime] = [$counted + $histogram->requests, $countedTime + $histogram->total];
            // Profiles from before the counters began keep their saved weights.
            $isCounted = static fn (Run $run) => $run->meta['started_at'] + 1 > $histogram->first / 1e6;
            $saved = array_filter($strata[$key] ?? [], $isCounted);
            $others = Reweighting::others($saved, $histogram->durations());
            $share = max(0, 1 - ($taken[$key] ?? 0) / max(1, array_sum($others)));
            $cold = array_filter($saved, self::isLeftOut(...));
            $weights += array_fill_keys(array_column($cold, 'file'), 1) + Reweighting::weights(
                array_diff_key($saved, $cold),
                array_map(static fn (int $count) => $count * $share, $others),
            );
        }
        $time = array_sum(array_map(static fn (Run $run) => $run->duration * ($weights[$run->file] ?? 0), $runs));
        $isOff = array_sum($weights) < $counted || abs($time - $countedTime) > self::TOLERATED_ERROR * $countedTime;
        $rest = ' As not every kind of request left one, they add up to ' . Format::share(array_sum($weights), $counted)
            . ' of those, and ' . Format::share($time, $countedTime) . ' of their time.';
        $this->notes['reweighted'] = 'The profiles are weighted to stand for the requests counted since '
            . gmdate('Y-m-d H:i:s', $from) . ' UTC.' . ($isOff ? $rest : '');
        return $weights;
    }

    private static function isLeftOut(Run $run): bool
    {
        return $run->isCold() && !$run->meta['failed'];
    }
}
