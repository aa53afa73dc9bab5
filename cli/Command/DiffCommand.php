<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Deploy\Deploy;
use Xprof\Cli\Analysis\Deploy\Side;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Command;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Sides;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Progress;
use Xprof\Cli\UsageError;
use Xprof\Cli\View\DeployPage;
use Xprof\Cli\View\DiffPage;
use Xprof\Cli\View\Json;

final class DiffCommand implements Command
{
    private const ROWS = 10;
    private const WITHOUT_PROFILES = [
        'meta' => ['before' => null, 'after' => null],
        'notes' => [],
        'noise' => ['tested' => false, 'reason' => 'A side has no profiles.'],
        'totals' => null,
        'functions' => [],
    ];

    public function usage(): Usage
    {
        return new Usage(
            summary: 'show what got better and what got worse',
            operands: ['DIR|BEFORE', '[AFTER...]'],
            options: [
                new Option('before', 'the earlier side in DIR, such as release=41', 'CONDITION', repeatable: true),
                new Option('after', "the later side, such as 'age<2h'", 'CONDITION', repeatable: true),
                new Option('sort', 'the metric whose change to rank by (default self_wt)', 'METRIC', 's'),
                Option::limit(self::ROWS),
                ...Option::scope(),
                Option::where(),
                Option::json(),
            ],
            examples: [
                'xprof diff profiles/' => 'What the last deploy did to each route.',
                'xprof diff --after release=42 web1/ web2/' => 'What that one did, on two hosts together.',
                'xprof diff before.xprof after.xprof' => 'What a change did to the time and the calls.',
                'xprof diff --sort self_alloc monday/ tuesday/' => 'Who allocates more per request than yesterday.',
            ],
            details: 'In DIR, the live release is compared with the one that it replaced. With only --after or only
--before, the other side is the neighbouring release or, for another key, the opposite condition. Several directories
count as one DIR if there are more than two, or with either option.

BEFORE and AFTER are each a file or a directory. The figures of functions are per run. With several runs a side,
best ten or more, their spread tells a change from noise. ' . Measure::help(),
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $order = Measure::parse($arguments->value('sort') ?? 'self_wt');
        $limit = $arguments->limit(self::ROWS);
        $scope = $arguments->scope();
        $tested = $order->isOwn ? $order->metric->selfKey() : $order->metric->key;
        $sides = new Sides($console->err, $arguments->values('where'), $scope, [$tested]);
        [$before, $after] = self::read($sides, $arguments);
        $deploy = Progress::during($console->err, 'Comparing', static fn () => new Deploy($before, $after, $scope));
        $diff = $deploy->diff;
        if ($diff !== null) {
            $order = $arguments->has('sort') ? $order : Measure::usual($diff->after, isOwn: true);
            $order->keyIn($diff->before, $before->name);
            $tested = $order->keyIn($diff->after, $after->name);
            if (!isset($diff->metrics()[$order->metric->key])) {
                throw new Failure('a sampled profile has no calls to compare; sort by self_wt');
            }
            Progress::during($console->err, 'Comparing', static fn () => $diff->noise?->changes($tested));
        }

        if ($arguments->has('json')) {
            $json = $diff === null ? self::WITHOUT_PROFILES : Json::diff($diff, $tested, $limit);
            $json['notes'] = [...$deploy->notes(), ...(array) $json['notes']];
            $console->out->json($json + DeployPage::json($deploy, $limit));
            return 0;
        }
        $hasMore = DeployPage::print($deploy, $limit, $console->out);
        if ($diff !== null) {
            if ($hasMore) {
                $console->out->heading('In the profiles, per run');
            }
            (new DiffPage($diff, $console->out, listsNoise: $arguments->has('limit')))->print($order, $limit);
        }
        return 0;
    }

    /** @return array{Side, Side} */
    private static function read(Sides $sides, Arguments $arguments): array
    {
        $paths = $arguments->operands;
        [$before, $after] = [$arguments->values('before'), $arguments->values('after')];
        if ($before === [] && $after === []) {
            if (count($paths) === 2) {
                return [$sides->read([$paths[0]]), $sides->read([$paths[1]])];
            }
            if (count($paths) === 1 ? is_file($paths[0]) : !is_dir($paths[0]) || !is_dir($paths[2])) {
                throw new UsageError(count($paths) === 1 ? 'AFTER is missing' : "'$paths[2]' is one argument too many");
            }
        }
        if ($before === [] || $after === []) {
            [$before, $after] = self::complete($before, $after, static fn () => $sides->releases($paths));
        }
        return [$sides->read($paths, $before), $sides->read($paths, $after)];
    }

    /**
     * @param list<string> $before
     * @param list<string> $after at least one of the two is empty
     * @param \Closure(): list<string> $releases the latest first
     * @return array{list<string>, list<string>}
     */
    private static function complete(array $before, array $after, \Closure $releases): array
    {
        $given = array_map(Condition::parse(...), [...$before, ...$after]);
        if (count($given) > 1) {
            throw new UsageError('with several conditions for one side, give both --before and --after');
        }
        if ($given !== [] && $given[0]->key !== 'release') {
            return [$before ?: [$given[0]->opposite()], $after ?: [$given[0]->opposite()]];
        }
        $all = $releases();
        $chosen = $given === [] ? array_slice($all, 0, 1) : array_filter($all, $given[0]->accepts(...));
        // Releases that were live after it come last, as one may have been rolled back to.
        $next = (int) array_key_last($chosen) + 1;
        $earlier = [...array_slice($all, $next), ...array_reverse(array_slice($all, 0, $next))];
        $other = current(array_diff($before === [] ? $earlier : $all, $chosen));
        if ($chosen === [] || $other === false) {
            $latest = implode(', ', array_slice($all, 0, self::ROWS));
            $found = $all === [] ? 'no request names its release' : "the requests name only $latest";
            throw new Failure(
                "there are no two releases to compare, as $found; set xprof.release, or choose the sides, as in "
                    . "--after 'age<1h'",
            );
        }
        return [$before ?: ["release=$other"], $after ?: ['release=' . ($before === [] ? $all[0] : $other)]];
    }
}
