<?php

declare(strict_types=1);

namespace Benchmark;

/** Set-ups of xprof, timed beside an unprofiled run and a peer that measures the same things. */
final class Comparison
{
    /**
     * @param list<array{Setup, ?Target}> $subjects each with its target for the figure
     * @param list<string> $workloads the only ones that it is about; all if empty
     */
    public function __construct(
        public readonly string $title,
        private readonly Setup $peer,
        private readonly array $subjects,
        private readonly Figure $figure = Figure::AddedOverPeer,
        private readonly array $workloads = [],
    ) {
    }

    public function print(Options $options): void
    {
        $table = new Table("$this->title (median of $options->rounds rounds)", [
            'workload ', 'set-up        ', '      ms', ' x unprofiled', '      calls',
            $this->figure->heading($this->peer), 'target',
        ]);
        $rows = [[Setup::unprofiled(), null], [$this->peer, null], ...$this->subjects];

        foreach (array_intersect($options->workloads, $this->workloads ?: $options->workloads) as $workload) {
            $rounds = self::measure(array_column($rows, 0), $workload, $options->rounds);
            foreach ($rows as $i => [$setup, $target]) {
                $times = $ratios = $shares = [];
                $calls = 0;
                foreach ($rounds as $round) {
                    [$plain, $peer, $own] = [$round[0]->nanoseconds, $round[1]->nanoseconds, $round[$i]->nanoseconds];
                    $times[] = $own / 1e6;
                    $ratios[] = $own / $plain;
                    $shares[] = $this->figure->of($own, $plain, $peer);
                    $calls = $round[$i]->calls;
                }
                $share = Statistics::median($shares);
                $table->row(
                    $i === 0 ? $workload : '',
                    $setup->name,
                    sprintf('%.1f', Statistics::median($times)),
                    sprintf('%.3f', Statistics::median($ratios)),
                    $calls ? number_format($calls) : '',
                    $i < 2 ? '' : sprintf('%.3f', $share),
                    $target?->judge($share, $workload) ?? '',
                );
            }
        }
    }

    /**
     * The set-ups take turns, so that a slow spell of the machine hits all those that a ratio compares.
     *
     * @param list<Setup> $setups
     * @return list<array<int, Round>> for each round, the figures by set-up
     */
    private static function measure(array $setups, string $workload, int $count): array
    {
        $workers = array_map(static fn (Setup $setup): Worker => new Worker($setup, $workload), $setups);
        $rounds = [];
        for ($number = 0; $number <= $count; $number++) {
            $round = [];
            foreach ($number % 2 ? array_reverse($workers, true) : $workers as $i => $worker) {
                $round[$i] = $worker->run();
            }
            if (count(array_unique(array_column($round, 'result'))) !== 1) {
                throw new \RuntimeException("$workload does not return the same under every set-up");
            }
            $rounds[] = $round;
        }
        // The first round only warms up.
        return array_slice($rounds, 1);
    }
}
