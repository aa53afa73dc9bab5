<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Counters;
use Xprof\Cli\Spools;

/**
 * Weighs a directory's profiles for a store that adds them up, so that they stand for those that were pruned too.
 *
 * The counters go by the hour, and a push runs every minute. So a file in the directory says how many of the counted
 * requests the earlier pushes have covered.
 */
final class Ledger
{
    /** @var array<string, Run> those still to be pushed, by file, with the weights that they have now */
    private array $runs = [];
    /** The second from whose hour on `$covered` counts. */
    private readonly int $from;
    /** @var array<int> requests by stratum */
    private array $covered;
    /** @var array{int, array<int>} those two, once all the runs are pushed */
    private readonly array $whenDrained;
    private readonly string $file;

    /** @param non-empty-list<Run> $runs */
    private function __construct(string $directory, array $runs, Spools $spools)
    {
        $this->file = "$directory/.pyroscope-requests";
        $saved = json_decode((string) @file_get_contents($this->file), true);
        [$this->from, $this->covered] = is_array($saved) && is_int($saved[0] ?? null) && is_array($saved[1] ?? null)
            ? [$saved[0], array_filter($saved[1], is_int(...))]
            : [Spools::since($runs) - 1, []];
        $now = time();
        $counts = Spools::counted(new Counters([$directory]), $now);
        $this->whenDrained = [$now, array_map(static fn ($histogram) => $histogram->requests, $counts)];
        // Without pruning, the errors of the saved weights even out in the store.
        $isPruned = Spools::isPruned($directory, $runs);
        $weights = $isPruned ? $spools->weights($directory, $runs, [], $this->from, $this->covered) : [];
        foreach ($runs as $run) {
            $this->runs[$run->file] = $run->withWeight($weights[$run->file] ?? $run->weight);
        }
    }

    /**
     * @param list<string> $paths FILE… arguments
     * @param list<Run> $runs all those of the paths
     * @return array<string, self> by file, for the automatic profiles in directories with counters
     */
    public static function ofFiles(array $paths, array $runs): array
    {
        $spools = new Spools($paths);
        [$byDirectory, $ledgers] = [[], []];
        foreach (array_filter($runs, static fn (Run $run) => $spools->holds($run->file)) as $run) {
            $byDirectory[dirname($run->file)][] = $run;
        }
        foreach ($byDirectory as $directory => $saved) {
            if ((new Counters(["$directory"]))->exist()) {
                $ledgers += array_fill_keys(array_column($saved, 'file'), new self("$directory", $saved, $spools));
            }
        }
        return $ledgers;
    }

    public function weightOf(string $file): int
    {
        return $this->runs[$file]->weight;
    }

    /** Takes note that the store has the file, and the directory no longer. */
    public function markPushed(string $file): void
    {
        $stratum = Spools::stratumOf($this->runs[$file]);
        $this->covered[$stratum] = ($this->covered[$stratum] ?? 0) + $this->weightOf($file);
        unset($this->runs[$file]);
    }

    public function save(): void
    {
        @file_put_contents($this->file, json_encode($this->runs ? [$this->from, $this->covered] : $this->whenDrained));
    }
}
