<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Analysis\Noise\Noise;
use Xprof\Cli\Analysis\Noise\Samples;
use Xprof\Cli\Failure;

/**
 * Two profiles side by side. Every figure is per run, so that a day's requests compare with a single one.
 *
 * @phpstan-type Pair array{before: int|float, after: int|float, change: int|float}
 */
final class Diff
{
    /** Null if there are too few files to tell noise from change. */
    public readonly ?Noise $noise;

    /** @param ?array{Samples, Samples} $samples of the files that each side is the sum of */
    public function __construct(
        public readonly Figures $before,
        public readonly Figures $after,
        public readonly ?array $samples = null,
    ) {
        if ($before->has(Metric::WALL) !== $after->has(Metric::WALL)) {
            throw new Failure('one side has times, and the other only samples of an unknown length');
        }
        if ($samples === null || !$after->has(Metric::WALL)) {
            $this->noise = null;
            return;
        }
        [$was, $now] = [Waiting::cpuContention($before), Waiting::cpuContention($after)];
        $cpuContention = $was === null || $now === null ? null : [$was, $now];
        $this->noise = Noise::of($samples[0], $samples[1], isset($this->metrics()[Metric::CALLS]), $cpuContention);
    }

    /** @return array<string, Metric> those that both have, by key. Samples are compared only where there are no times. */
    public function metrics(): array
    {
        $common = array_intersect_key($this->after->metrics, $this->before->metrics);
        if (isset($common[Metric::WALL]) && (!$this->before->countsCalls() || !$this->after->countsCalls())) {
            unset($common[Metric::CALLS]);
        }
        return $common;
    }

    /** @return Pair */
    public function total(string $metric): array
    {
        return $this->perRun($this->before->total($metric), $this->after->total($metric));
    }

    /**
     * @param string $key such as `ct` or `self_wt`
     * @return Pair with 0 on a side that lacks the function
     */
    public function of(string $name, string $key): array
    {
        return $this->perRun($this->before->value($name, $key), $this->after->value($name, $key));
    }

    /** @return array<int|float> the change in this key by name, largest first whatever its sign; none that is 0 */
    public function changes(string $key): array
    {
        $changes = [];
        foreach ($this->before->functions + $this->after->functions as $name => $_) {
            $changes[$name] = $this->of((string) $name, $key)['change'];
        }
        $sizes = array_filter(array_map(abs(...), $changes));
        arsort($sizes);
        return array_replace($sizes, array_intersect_key($changes, $sizes));
    }

    /** @return list<string> what makes the comparison doubtful, and each side's own notes */
    public function notes(): array
    {
        [$before, $after] = [$this->before->meta, $this->after->meta];
        $notes = [];
        $differingFlags = $before['flags'] ^ $after['flags'];
        if (($differingFlags & XPROF_FLAGS_NO_OVERHEAD) !== 0) {
            [$net, $gross] = $this->after->hasFlag(XPROF_FLAGS_NO_OVERHEAD) ? ['after', 'before'] : ['before', 'after'];
            $notes[] = "The times $net leave out xprof's own work, and those $gross include it, so they do not "
                . 'compare well. Record both with the no_overhead flag, or both without.';
        }
        if ($before['sampled'] !== $after['sampled']) {
            $notes[] = 'One profile is sampled and the other traced: tracing adds time to every call.';
        } elseif (($differingFlags & ~XPROF_FLAGS_NO_OVERHEAD) !== 0) {
            $notes[] = 'The profiles were recorded with different flags, which changes the times too.';
        }
        // Weights make up for what keep_rate drops, but not for requests of which none was kept.
        $cut = static fn (array $meta) => $meta['keep_rate'] === 0 ? $meta['min_duration_ms'] : 0;
        if ($cut($before) !== $cut($after)) {
            $notes[] = 'The sides were saved with different xprof.min_duration_ms or xprof.keep_rate, so they hold '
                . 'different shares of the slow requests.';
        }
        foreach (['php_version' => 'versions of PHP', 'host' => 'hosts'] as $key => $what) {
            if ($before[$key] !== null && $after[$key] !== null && $before[$key] !== $after[$key]) {
                $notes[] = "The profiles come from different $what: $before[$key] and $after[$key].";
            }
        }
        foreach (['Before' => $before, 'After' => $after] as $side => $meta) {
            array_push($notes, ...array_map(static fn (string $note) => "$side: $note", Notes::onFigures($meta)));
        }
        return $notes;
    }

    /** @return Pair */
    private function perRun(int|float $before, int|float $after): array
    {
        $before /= $this->before->meta['runs'];
        $after /= $this->after->meta['runs'];
        return ['before' => $before, 'after' => $after, 'change' => $after - $before];
    }
}
