<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Analysis\Deploy\Releases;
use Xprof\Cli\Analysis\Deploy\Requests;
use Xprof\Cli\Analysis\Deploy\Side;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Noise\Samples;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Analysis\Traffic\Doubt;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Histogram;
use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Terminal\Output;
use Xprof\Profile;

/** Reads the sides of a Deploy from counters and profiles. */
final class Sides
{
    private const HOUR = 3600;

    /**
     * @param Output $err where progress is shown
     * @param list<string> $where conditions for both sides
     * @param list<string> $keys those to test besides the calls and the self time, as in Profile::functions()
     */
    public function __construct(
        private readonly Output $err,
        private readonly array $where = [],
        private readonly Scope $scope = new Scope(),
        private readonly array $keys = [],
    ) {
    }

    /**
     * @param list<string> $paths
     * @return list<string> the live one first, then the one that it replaced, and so on
     */
    public function releases(array $paths): array
    {
        $served = [];
        $counters = new Counters($paths);
        $conditions = array_map(Condition::parse(...), $this->where);
        if ($counters->canAnswer(array_column($conditions, 'key'))) {
            $hour = static fn (Histogram $counts)
                => ['first' => $counts->first, 'last' => $counts->last, 'requests' => $counts->requests];
            foreach ($counters->read(static fn ($one) => $one['release'], $conditions, self::HOUR) as $name => $hours) {
                $served[$name] = array_map($hour, $hours);
            }
        }
        // Profiles can be older than the counters.
        if (count($served) > 1 || Loader::files($paths, mayBeEmpty: $counters->exist()) === []) {
            return Releases::latestFirst($served);
        }
        $counted = $served;
        foreach (Headers::read($paths, $this->err, $this->where) as $run) {
            [$name, $at] = [$run->value('release'), (int) (1e6 * $run->meta['started_at'])];
            if ($name !== null && !isset($counted[$name])) {
                $start = intdiv($at, self::HOUR * 1_000_000);
                $hour = $served[$name][$start] ?? ['first' => $at, 'last' => $at, 'requests' => 0];
                $served[$name][$start] = ['first' => min($at, $hour['first']), 'last' => max($at, $hour['last'])]
                    + ['requests' => $hour['requests'] + 1];
            }
        }
        return Releases::latestFirst($served);
    }

    /**
     * @param list<string> $paths
     * @param list<string> $conditions for this side alone, which is then named by them
     */
    public function read(array $paths, array $conditions = []): Side
    {
        $name = implode(', ', $conditions ?: $paths);
        $where = [...$this->where, ...$conditions];
        $counters = new Counters($paths);
        $parsed = $counters->exist() ? array_map(Condition::parse(...), $where) : [];
        $byRoute = self::routeOf(...);
        $counts = $counters->canAnswer(array_column($parsed, 'key')) ? $counters->read($byRoute, $parsed) : [];
        $counts = array_map(static fn (array $steps) => $steps[0], $counts);

        $tally = new Tally($this->scope->ownPaths, Loader::again(...));
        $samples = new Samples(['self_' . Metric::WALL, ...$this->keys], $this->scope);
        $queries = [];
        $see = static function (string $file, Profile $profile) use ($tally, $samples, $counts, &$queries): void {
            $tally->add($file, $profile);
            $samples->add($file, $profile);
            $queries += $counts === [] ? self::queries($file, $profile) : [];
        };
        try {
            $sum = (new Loader($paths, $this->err, $where))->side($see);
        } catch (NoMatch $noMatch) {
            $sum = $counts === [] ? throw $noMatch : null;
        }
        if ($counts === []) {
            $groups = self::routes($tally);
            $routes = array_map(static fn (Group $group) => Requests::saved($group, $queries), $groups);
            $notes = [...$counters->notes(), ...Doubt::notesOn(array_values($groups))];
            return new Side($name, $routes, [], null, $sum, $tally, $samples, $notes);
        }

        $notes = $counters->notes();
        $period = [min(array_column($counts, 'first')), max(array_column($counts, 'last'))];
        $lastDay = Condition::parse('time>=' . gmdate('Y-m-d\TH:00', intdiv($period[1], 1_000_000) - 24 * self::HOUR));
        $hours = [];
        foreach ($counters->read($byRoute, [...$parsed, $lastDay], self::HOUR) as $route => $steps) {
            foreach ($steps as $start => $histogram) {
                $hours[$route][intdiv($start, self::HOUR)] = Requests::counted($histogram);
            }
        }
        $routes = array_map(Requests::counted(...), $counts);
        return new Side($name, $routes, $hours, $period, $sum, $tally, $samples, $notes);
    }

    /** @param array<string, ?string> $request */
    private static function routeOf(array $request): string
    {
        return $request[Run::ROUTE] ?? '';
    }

    /** @return array<Group> by route; none for runs of scripts, whose totals say it all */
    private static function routes(Tally $tally): array
    {
        $isRequest = static fn (Run $run) => isset($run->meta['labels'][Run::ROUTE]) || $run->meta['type'] === 'web';
        $hasRoutes = count($tally->runs) > 1 && array_filter($tally->runs, $isRequest) !== [];
        $groups = $hasRoutes ? Group::by(Run::ROUTE, $tally->runs) : [];
        return array_combine(array_map(static fn (Group $group) => $group->key ?? '', $groups), $groups);
    }

    /** @return array<int|float> its statements per run, by the file; empty if it did not count them */
    private static function queries(string $file, Profile $profile): array
    {
        ['flags' => $flags, 'runs' => $runs, 'sampled' => $isSampled] = $profile->meta();
        if (($flags & XPROF_FLAGS_IO) === 0 || $isSampled) {
            return [];
        }
        $calls = $profile->column(Metric::CALLS);
        $isStatement = static fn (int|string $name) => str_starts_with("$name", 'sql::');
        return [$file => array_sum(array_filter($calls, $isStatement, ARRAY_FILTER_USE_KEY)) / $runs];
    }
}
