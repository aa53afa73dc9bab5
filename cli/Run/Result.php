<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Text\Format;
use Xprof\Profile;

/** The one profile of a run that had several parts. */
final class Result
{
    /** What comes before a restart is left out if it is less than this share of the time after it. */
    private const LAUNCHER_SHARE = 0.1;

    /** @param list<Part> $parts those to list; none if the profile is of one alone */
    private function __construct(public readonly Profile $profile, public readonly array $parts)
    {
    }

    /**
     * @param non-empty-list<Part> $parts in the order of their starts
     * @return ?self null if none left a profile
     */
    public static function of(array $parts, bool $hasChildren): ?self
    {
        $last = $parts[count($parts) - 1];
        $before = self::launchTime(array_slice($parts, 0, -1));
        if (!$hasChildren && $last->path !== null && $before !== null && $before < $last->wall * self::LAUNCHER_SHARE) {
            $note = 'The script restarted itself. This profile is of the last start, and leaves out the '
                . Format::time($before) . ' before it.';
            return new self(Profile::load($last->path)->withNote('restarted', $note), []);
        }
        $paths = array_filter(array_column($parts, 'path'));
        if ($paths === []) {
            return null;
        }
        $starts = array_filter($parts, static fn (Part $part) => $part->role !== Part::CHILD);
        $script = end($starts) ?: $last;
        $profile = Profile::merge(self::load($paths));
        $profile->makeOneRun(
            $script->path === null ? null : Profile::load($script->path),
            $hasChildren && count($paths) > 1,
        );
        if (count($paths) > 1) {
            $sum = 'Times, calls and memory are summed over ' . count($paths);
            $profile = $hasChildren
                ? $profile->withNote('children', "$sum processes, a parent's waiting included.")
                : $profile->withNote('restarted', "The script restarted itself. $sum starts.");
        }
        $others = array_filter($parts, static fn (Part $part) => $part !== $script);
        $profile = self::withFailures($profile, array_values($others));
        $missing = count($parts) - count($paths);
        if ($missing > 0) {
            $profile = $profile->withNote(
                'process_missing',
                ($missing === 1 ? 'One PHP process' : "$missing PHP processes") . ' left no profile, as happens to one '
                    . "that is killed by SIGKILL, crashes, outlives the script, or does not get xprof's settings.",
            );
        }
        return new self($profile, $parts);
    }

    /** @param list<Part> $parts */
    private static function withFailures(Profile $profile, array $parts): Profile
    {
        foreach (array_count_values(array_filter(array_column($parts, 'failure'))) as $failure => $count) {
            $who = $count === 1 ? 'One other PHP process' : "$count other PHP processes";
            $profile = $profile->withNote('process_failed', "$who $failure.");
        }
        return $profile;
    }

    /**
     * @param list<Part> $parts
     * @return ?int without the waiting of one that ran its successor as a child; null if that is not known
     */
    private static function launchTime(array $parts): ?int
    {
        $times = array_map(static fn (Part $part) => $part->wasReplaced ? $part->wall : $part->cpu, $parts);
        return in_array(null, $times, true) ? null : (int) array_sum($times);
    }

    /**
     * One at a time, for Profile::merge().
     *
     * @param array<string> $paths
     * @return iterable<Profile>
     */
    public static function load(array $paths): iterable
    {
        foreach ($paths as $path) {
            yield Profile::load($path);
        }
    }
}
