<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Command;
use Xprof\Cli\Counters;
use Xprof\Cli\Headers;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\UsageError;
use Xprof\Cli\View\ListPage;
use Xprof\Cli\View\TrafficJson;

final class ListCommand implements Command
{
    private const ROWS = 20;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'list profiles, slowest first, or routes with their percentiles',
            operands: ['FILE...'],
            options: [
                new Option('by', 'a row for each route, release, host, hour, day, status, or value of a label', 'KEY'),
                Option::where(),
                Option::limit(self::ROWS),
                Option::json(),
            ],
            examples: [
                'xprof list --by route profiles/' => 'Which routes cost the most, and how slow they get.',
                "xprof list --where route=/cart --where 'age<1h' profiles/" => "The last hour's slowest carts.",
                'xprof list --where type=test profiles/' => 'The slowest tests of `xprof run --each`.',
            ],
            details: '--by reads the counters of a directory, which have every request, unless it or a condition needs
a key other than ' . implode(', ', Counters::KEYS) . ', time and age. Otherwise each profile counts as the number of
requests that it stands for. A request without the label route is grouped by its path, with ids as ?.

A CONDITION is a KEY, one of = != < <= > >=, and a value. The keys are duration, age, time, ' . implode(', ', Run::KEYS)
                . ' and those of labels, such as release. * stands for anything. duration and age take us, ms, s, min,
h or d, and time a date or a time, as in time>=2026-03-14T09:00, in UTC unless it has an offset.

label.KEY reaches a label that is named like one of those keys. All conditions must hold, and it is an error if no
profile meets them.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $limit = $arguments->limit(self::ROWS);
        $key = $arguments->value('by');
        if (in_array($key, Condition::TIME_KEYS, true)) {
            throw new UsageError("--by cannot group by $key; choose by it with --where");
        }
        $out = $console->out;
        $isJson = $arguments->has('json');
        $where = $arguments->values('where');
        if ($key === null) {
            $runs = Headers::read($arguments->operands, $console->err, $where, $isJson);
            $isJson ? $out->json(TrafficJson::runs($runs, $limit)) : ListPage::runs($runs, $limit, $out);
            return 0;
        }
        $counters = new Counters($arguments->operands);
        $groups = $counters->groups($key, $where, $console->err);
        if ($groups === []) {
            $runs = Headers::read($arguments->operands, $console->err, $where);
            (new Selection($runs))->requireKey($key);
            $groups = Group::by($key, $runs);
        }
        if ($isJson) {
            $out->json(TrafficJson::groups(ListPage::shown($key, $groups, $limit), $counters->notes()));
            return 0;
        }
        isset($runs) ? ListPage::head($runs, $out) : ListPage::countedHead($groups, $out);
        ListPage::groups($key, $groups, $limit, $out, Table::REMEDY);
        array_map($out->note(...), $counters->notes());
        return 0;
    }
}
