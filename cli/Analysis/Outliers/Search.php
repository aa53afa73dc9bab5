<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Outliers;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Notes;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Failure;
use Xprof\Cli\Text\Format;
use Xprof\Profile;

/**
 * Finds the outliers among runs. It chooses from their headers, and reads a bounded number of files, a route at a time.
 *
 * @phpstan-import-type Meta from Figures
 * @phpstan-type Summer \Closure(list<string>, \Closure(string, Profile): void): ?Profile
 */
final class Search
{
    private const MOST_ROUTES = 20;
    private const MOST_CLEAR = 3;
    private const NOTABLE_INTERRUPTIONS = 0.25;

    public readonly Outliers $outliers;
    /** @var list<string> what was left out, and anything doubtful */
    public array $notes = [];
    /** @var array{before: Meta, after: Meta} of the sums of the typical and the slow runs that were read */
    public array $meta;
    /** @var list<Split> */
    private readonly array $splits;

    /**
     * @param list<Run> $runs
     * @param string $key what tells apart the runs that are not to be compared with each other
     * @throws Failure if there are too few runs
     */
    public function __construct(array $runs, private readonly Scope $scope, public readonly string $key)
    {
        $this->splits = $this->splits($this->comparable($runs));
        $this->outliers = new Outliers();
    }

    /** How many files compare() asks for. */
    public function fileCount(): int
    {
        $files = static fn (Split $split) => count($split->slowSample()) + count($split->typicalSample());
        return array_sum(array_map($files, $this->splits));
    }

    /**
     * Fills in the outliers, the metadata and the notes.
     *
     * @param Summer $sum adds up those of the files that can be read, and shows each to its second argument
     * @return bool false if no route has a file left on both sides
     */
    public function compare(\Closure $sum): bool
    {
        $sums = null;
        foreach ($this->splits as $split) {
            if (($contrast = $this->read($split, $sum)) !== null) {
                $this->outliers->add($contrast);
                $pair = [$contrast->typical->profile, $contrast->slow->profile];
                $sums = $sums === null
                    ? $pair
                    : [Profile::merge([$sums[0], $pair[0]]), Profile::merge([$sums[1], $pair[1]])];
            }
        }
        if ($sums !== null) {
            $this->meta = ['before' => $sums[0]->meta(), 'after' => $sums[1]->meta()];
            $this->noteOnResult();
        }
        return $sums !== null;
    }

    /**
     * @param list<Run> $runs
     * @return list<Run>
     */
    private function comparable(array $runs): array
    {
        $timed = array_filter($runs, static fn (Run $run) => $run->hasTimes());
        if ($timed === [] && $runs !== []) {
            throw new Failure('collapsed stacks have no times, so slow runs cannot be told from typical ones');
        }
        $this->leaveOut(count($runs) - count($timed), 'profile', 'collapsed stacks have no times');
        $single = array_filter($timed, static fn (Run $run) => !$run->isMerged());
        $this->leaveOut(count($timed) - count($single), 'merged file', 'such a file has only the sum of its runs');
        $sampled = array_filter($single, static fn (Run $run) => $run->meta['sampled']);
        $kept = 2 * count($sampled) > count($single) ? $sampled : array_diff_key($single, $sampled);
        $kind = $kept === $sampled ? 'traced' : 'sampled';
        $this->leaveOut(count($single) - count($kept), "$kind profile", 'samples do not compare with calls');
        if (count($kept) < Split::LEAST_RUNS) {
            throw new Failure(
                'it takes ' . Split::LEAST_RUNS . ' runs, each in a file of its own, to tell slow from typical ones, '
                . 'and there ' . (count($kept) === 1 ? 'is ' : 'are ') . count($kept) . '; `xprof diff` compares two',
            );
        }
        if (array_filter($kept, static fn (Run $run) => $run->dropsShort()) !== []) {
            $this->notes[] = 'Requests under xprof.min_duration_ms were dropped, so the typical runs here are slow '
                . 'ones too. Set xprof.keep_rate to save some short ones.';
        }
        return array_values($kept);
    }

    /**
     * @param list<Run> $runs
     * @return list<Split> those that lose most time first
     */
    private function splits(array $runs): array
    {
        $all = Group::by($this->key, $runs);
        $groups = array_filter($all, static fn (Group $group) => $group->runs >= Split::LEAST_RUNS);
        if ($groups === [] && $runs !== []) {
            $this->notes[] = "No $this->key has " . Split::LEAST_RUNS . ' runs, so all are compared with each other.';
            return [new Split(new Group(null, $runs))];
        }
        $few = array_sum(array_column(array_diff_key($all, $groups), 'runs'));
        $this->leaveOut($few, 'run', "a $this->key needs " . Split::LEAST_RUNS . ' to be compared with itself');
        $splits = array_map(static fn (Group $group) => new Split($group), $groups);
        usort($splits, static fn (Split $a, Split $b) => $b->excess($b->slow) <=> $a->excess($a->slow));
        if (count($splits) > self::MOST_ROUTES) {
            $this->notes[] = 'Only the ' . self::MOST_ROUTES . ' of ' . count($splits) . " values of $this->key whose "
                . 'slow runs lose most time are compared. Choose others with --where.';
        }
        return array_slice($splits, 0, self::MOST_ROUTES);
    }

    private function leaveOut(int $count, string $noun, string $reason): void
    {
        if ($count > 0) {
            $this->notes[] = Format::counted($count, $noun) . ($count === 1 ? ' is' : ' are') . " left out: $reason.";
        }
    }

    /**
     * @param Summer $sum
     * @return ?Contrast null if no file of a side can be read
     */
    private function read(Split $split, \Closure $sum): ?Contrast
    {
        $times = [];
        $weights = array_column([...$split->typicalSample(), ...$split->slowSample()], 'weight', 'file');
        $weigh = static fn (string $file, Profile $profile) => $profile->setWeight($weights[$file]);
        $see = static function (string $file, Profile $profile) use (&$times, $weigh): void {
            $weigh($file, $profile);
            $times[$file] = $profile->column(Metric::WALL);
        };
        $typical = $sum(array_column($split->typicalSample(), 'file'), $weigh);
        $slow = $sum(array_column($split->slowSample(), 'file'), $see);
        return $typical === null || $slow === null
            ? null
            : new Contrast($split, $this->scope->figures($typical), $this->scope->figures($slow), $times);
    }

    private function noteOnResult(): void
    {
        foreach (['Typical runs' => $this->meta['before'], 'Slow runs' => $this->meta['after']] as $side => $meta) {
            foreach (Notes::onFigures($meta, 'mixed_weights') as $note) {
                $this->notes[] = "$side: $note";
            }
        }
        if ($this->meta['after']['stacks'] === 'estimated') {
            $this->notes[] = 'The causes are estimated from edges; the stacks flag makes them exact.';
        }
        if ($this->outliers->extraTime() < 1) {
            return;
        }
        if (($share = $this->outliers->interruptedShare()) >= self::NOTABLE_INTERRUPTIONS) {
            $this->notes[] = 'For ' . Format::share(min(1, $share), 1) . ' of the extra time, plain PHP code waited, '
                . 'so the machine was probably busy. A function below may only be where a run was interrupted.';
        }
        if ($this->outliers->hasClearCause()) {
            return;
        }
        $clear = array_map(
            static fn (array $found) => "{$found[0]->name} explains " . Format::share($found[1], 1)
                . ' in ' . ($found[0]->route ?? 'the runs without one'),
            array_slice($this->outliers->clearInRoutes(), 0, self::MOST_CLEAR),
        );
        if ($clear !== []) {
            $this->notes[] = "No function explains much of all the difference, so look at one $this->key at a time: "
                . implode('; ', $clear) . '.';
        } elseif ($share < self::NOTABLE_INTERRUPTIONS) {
            $this->notes[] = 'No function explains much of the difference. Where everything is a little slower, the '
                . 'cause is usually outside the code: a busy machine, or cold caches.';
        }
    }
}
