<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Histogram;
use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Text\Format;
use Xprof\Profile;

/** The counters in some directories of automatic profiles, taken together. */
final class Counters
{
    /** What they know of a request besides its time, in the order that Profile::counters() gives it. */
    public const KEYS = ['route', 'release', 'host', 'type', 'failed'];
    private const FOLDER = '.counters';
    private const PLACEHOLDERS = ['{other routes}', '{other releases}', '{other hosts}'];
    private const NOTES = [
        'too_coarse' => 'The counters go by the hour, so some requests outside the chosen time are included.',
        'damaged_bytes' => 'Some requests are missing, as part of the counters is damaged.',
        'newer_records' => 'Some requests are missing, as a later xprof counted them; upgrade this one.',
    ];

    /** @var list<string> one for each directory and user */
    private array $folders = [];
    /** @var list<string> the paths that have none */
    private array $uncounted = [];
    /** @var list<string> */
    private array $notes = [];

    /** @param list<string> $paths FILE… arguments */
    public function __construct(private readonly array $paths)
    {
        foreach (Loader::distinct($paths) as $path) {
            $top = rtrim($path, '/') . '/' . self::FOLDER;
            $users = is_dir($top) ? @scandir($top) ?: throw Failure::ofLastError("cannot list $top") : [];
            $users = array_filter($users, static fn (string $name) => preg_match('/^\d+$/D', $name) === 1);
            foreach ($users as $user) {
                $folder = "$top/$user";
                if (is_readable($folder)) {
                    $this->folders[] = realpath($folder) ?: $folder;
                } else {
                    $this->notes[] = "The requests in $folder are left out, as it is another user's.";
                }
            }
            array_push($this->uncounted, ...$users === [] ? [$path] : []);
        }
    }

    public function exist(): bool
    {
        return $this->folders !== [];
    }

    /** The second at which a server last pruned profiles by their worth, or 0. */
    public function prunedAt(): int
    {
        clearstatcache();
        return max([0, ...array_map(static fn (string $folder) => (int) @filemtime("$folder/pruned"), $this->folders)]);
    }

    /** @return list<string> the paths that have no counters */
    public function missing(): array
    {
        return $this->uncounted;
    }

    /** @return list<string> what a reader of the figures so far should know */
    public function notes(): array
    {
        return array_values(array_unique($this->notes));
    }

    /**
     * Whether they cover all the paths, and know these keys. If they exist but do not, a note says so.
     *
     * @param list<string> $keys
     */
    public function canAnswer(array $keys): bool
    {
        $unknown = array_values(array_diff($keys, self::KEYS, ['time', 'age']));
        $hasProfiles = static fn (string $path) => Loader::files([$path], mayBeEmpty: true) !== [];
        $others = $this->exist() ? array_filter($this->uncounted, $hasProfiles) : [];
        if ($this->exist() && ($unknown !== [] || $others !== [])) {
            $reason = $unknown === [] ? reset($others) . ' has no counters' : "the counters do not know $unknown[0]";
            $this->notes[] = "These figures are from the saved profiles alone, as $reason.";
        }
        return $this->exist() && $unknown === [] && $others === [];
    }

    /**
     * @param \Closure(array<string, ?string>): ?string $groupOf given a value for each of KEYS; null leaves them out
     * @param list<Condition> $where on keys that canAnswer()
     * @param int $step the seconds in a step of time, in whole hours; 0 for no steps
     * @param bool $withExpired as for Profile::counters()
     * @return array<array<int, Histogram>> by group, and by the second at which a step starts
     */
    public function read(\Closure $groupOf, array $where = [], int $step = 0, bool $withExpired = false): array
    {
        $periods = array_filter(array_map(static fn (Condition $condition) => $condition->starts(), $where));
        $others = array_diff_key($where, $periods);
        $choose = static function (string|bool ...$values) use ($groupOf, $others): ?string {
            $word = static fn (string|bool $value) => is_bool($value) ? ($value ? 'yes' : 'no') : $value;
            $request = array_combine(self::KEYS, array_map(static fn ($it) => $it === '' ? null : $word($it), $values));
            $unmet = array_filter($others, static fn (Condition $each) => !$each->accepts($request[$each->key]));
            return $unmet === [] ? $groupOf($request) : null;
        };
        [$from, $until] = [max([0, ...array_column($periods, 0)]), min([PHP_INT_MAX, ...array_column($periods, 1)])];
        $found = Profile::counters($this->folders, $choose, $step, $from, $until, $withExpired);
        array_push($this->notes, ...array_values(array_intersect_key(self::NOTES, array_filter($found))));
        $sums = [];
        foreach ($found['sums'] as $sum) {
            $sums[$sum['group']][$sum['start']][] = $sum;
        }
        $histograms = [];
        foreach ($sums as $group => $steps) {
            $histograms[$group] = array_map(static fn (array $sums) => new Histogram($sums), $steps);
            ksort($histograms[$group]);
        }
        return $histograms;
    }

    /**
     * Like Group::by(). Empty where the profiles must answer instead.
     *
     * @param list<string> $where conditions
     * @param Output $err where progress is shown
     * @return list<Group> the largest total first
     */
    public function groups(string $key, array $where, Output $err): array
    {
        $conditions = $this->exist() ? array_map(Condition::parse(...), $where) : [];
        $counts = $this->totals($key, $conditions);
        if ($counts === null) {
            return [];
        }
        $files = Loader::files($this->paths, mayBeEmpty: true);
        if ($counts === []) {
            $matches = $where === [] ? 'is left' : "matches '" . implode("' and '", $where) . "'";
            return $files === [] ? throw new NoMatch("no counted request $matches") : [];
        }
        return $this->withProfiles($key, $counts, $conditions, Headers::of($files, $err, new LeftOut($this->paths)));
    }

    /**
     * @param list<Condition> $conditions
     * @return ?array<Histogram> by the key's value; null where the profiles must answer instead
     */
    public function totals(string $key, array $conditions): ?array
    {
        [$step, $format] = Run::PERIODS[$key] ?? [0, ''];
        if (!$this->canAnswer([...$step === 0 ? [$key] : [], ...array_column($conditions, 'key')])) {
            return null;
        }
        $counts = [];
        foreach ($this->read(static fn ($request) => $request[$key] ?? '', $conditions, $step) as $name => $steps) {
            foreach ($steps as $start => $histogram) {
                $counts[$step === 0 ? $name : gmdate($format, $start)] = $histogram;
            }
        }
        return $counts;
    }

    /**
     * @param non-empty-array<Histogram> $counts from totals()
     * @param list<Condition> $conditions
     * @param list<Run> $runs
     * @return list<Group>
     */
    public function withProfiles(string $key, array $counts, array $conditions, array $runs): array
    {
        foreach ($conditions as $condition) {
            $runs = array_filter($runs, $condition->holdsFor(...));
        }
        [$saved, $uncovered, $groups] = [[], 0, []];
        foreach ($runs as $run) {
            $name = $run->value($key) ?? '';
            if (self::isAmong($run, $counts[$name] ?? null)) {
                $saved[$name][] = $run;
            } else {
                $uncovered++;
            }
        }
        foreach ($counts as $name => $histogram) {
            $groups[] = new Group($name === '' ? null : "$name", $saved[$name] ?? [], $histogram);
        }
        foreach (array_intersect(self::PLACEHOLDERS, array_keys($counts)) as $name) {
            $this->notes[] = "$name stands for those beyond the limits of an hour's counters.";
        }
        if ($uncovered > 0) {
            $this->notes[] = 'These rows leave out ' . Format::counted($uncovered, 'profile')
                . ' that the counters do not cover; `xprof list` shows every profile.';
        }
        return Group::costliestFirst($groups);
    }

    /** With a second's grace, as a profile starts a moment after its request. */
    private static function isAmong(Run $run, ?Histogram $counts): bool
    {
        $start = 1e6 * $run->meta['started_at'];
        return $counts !== null && str_starts_with(basename($run->file), 'xprof-auto-')
            && $start > $counts->first - 1e6 && $start < $counts->last + 1e6;
    }
}
