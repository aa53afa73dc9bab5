<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Noise\Noise;
use Xprof\Cli\Analysis\Noise\Samples;
use Xprof\Cli\Analysis\Noise\Stratum;
use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;

/** Says how far a comparison's verdicts can be trusted. Its thresholds choose notes, and never a verdict. */
final class NoiseNotes
{
    private const FEW_RUNS = 10;
    /** From this factor or share on, a difference is worth a note. */
    private const NOTABLE_DRIFT = 1.05;
    private const NOTABLE = 0.2;
    private const NOTABLE_SUSPECT = 0.02;
    private const MOST_SUSPECTS = 3;
    private const LONGEST_NAME = 80;

    /** @return list<string> */
    public static function of(?Noise $noise, string $key): array
    {
        if ($noise === null) {
            return [];
        }
        $notes = [];
        $files = [$noise->before->files(), $noise->after->files()];
        if (min($files) < self::FEW_RUNS) {
            $notes[] = 'With fewer than ' . self::FEW_RUNS . ' runs a side, only a large and steady change can be told '
                . 'from noise, and less surely.';
        }
        $drift = $noise->drift($key);
        if (max($drift, 1 / $drift) >= self::NOTABLE_DRIFT) {
            $notes[] = sprintf(
                'Most functions take about %s %s time after. That points to the machine or to PHP rather than the '
                    . 'code, so a function counts as changed only if it stands out from this.',
                Format::share(abs($drift - 1), 1),
                $drift > 1 ? 'more' : 'less',
            );
        }
        $busier = (1 + ($noise->cpuContention[1] ?? 0)) / (1 + ($noise->cpuContention[0] ?? 0));
        if (Samples::metricOf($key) === Metric::WALL && max($busier, 1 / $busier) >= 1 + self::NOTABLE) {
            $notes[] = 'Even plain PHP code waited more ' . ($busier > 1 ? 'after' : 'before') . ', so the machine was '
                . 'probably busier then. Such waiting is in the figures, but does not count as a change.';
        }
        if ($noise->differenceInRoutes() >= self::NOTABLE) {
            $notes[] = 'The sides have different mixes of routes, which alone changes the means. --where picks one.';
        }
        if ($noise->untestedShare() > 0) {
            $notes[] = Format::share($noise->untestedShare(), 1) . ' of the runs are not tested, as the other side has '
                . 'too few of their routes.';
        }
        if (max($files) > Samples::MOST) {
            $notes[] = 'Noise is told from ' . Samples::MOST . ' runs a side, chosen at random; means are of all runs.';
        }
        return [...$notes, ...self::suspects($noise, $key)];
    }

    /** Why Noise::of() gave null. */
    public static function tooFew(Samples $before, Samples $after): string
    {
        $files = min($before->files(), $after->files());
        if ($files >= Noise::LEAST_FILES) {
            return 'Samples without times are not tested: any of these changes may be noise.';
        }
        return match (true) {
            $before->hasMerged || $after->hasMerged => 'A merged file has only the mean of its runs, which proves',
            $files > 1 => "$files runs on a side prove",
            default => 'One run ' . ($before->files() === $after->files() ? '' : 'on ') . 'a side proves',
        } . ' nothing about times: any of these changes may be noise. Give each side a directory of ten runs or more.';
    }

    /**
     * A self time that varies much, as a wait for a server does, needs more runs than others. Without a note, its
     * change would be lost among those that are only noise.
     *
     * @return list<string> a note, or none
     */
    private static function suspects(Noise $noise, string $key): array
    {
        $isFull = min($noise->before->files(), $noise->after->files()) >= Samples::MOST;
        if (!Stratum::isTime($key) || Samples::metricOf($key) === $key || $isFull) {
            return [];
        }
        $least = self::NOTABLE_SUSPECT * $noise->before->typicalTotal($key);
        $suspects = [];
        foreach (array_slice($noise->suspects($key), 0, self::MOST_SUSPECTS, true) as $name => $change) {
            if (abs($change->effect()) >= $least) {
                $times = Format::time($change->before) . ' to ' . Format::time($change->after);
                $suspects[] = Text::shorten(Text::clean("$name"), self::LONGEST_NAME) . " ($times)";
            }
        }
        return $suspects === [] ? [] : [
            implode(' and ', $suspects) . ' may have changed, but not by enough for so few runs to prove it. Record '
                . 'more runs to tell.',
        ];
    }
}
