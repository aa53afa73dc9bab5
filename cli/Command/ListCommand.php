<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Traffic\Condition;
use Xprof\Cli\Analysis\Traffic\Group;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Command;
use Xprof\Cli\Headers;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Terminal\Console;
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
                new Option('by', 'a row for each route, subject, status, host, or value of a label', 'KEY'),
                Option::where(),
                Option::limit(self::ROWS),
                Option::json(),
            ],
            examples: [
                'xprof list --by route profiles/' => 'Which routes cost the most, and how slow they get.',
                "xprof list --where route=/cart --where 'age<1h' profiles/" => "The last hour's slowest carts.",
                'xprof list --where type=test profiles/' => 'The slowest tests of `xprof run --each`.',
            ],
            details: 'It reads only the start of each file. Percentiles and totals count each profile as the number of
requests that it stands for. A profile without the label route is grouped by its path, with ids as ?.

A CONDITION is a KEY, one of = != < <= > >=, and a value. The keys are duration, age, ' . implode(', ', Run::KEYS)
                . ' and those of labels. * stands for anything, and a time takes us, ms, s, min, h or d.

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
        $runs = Headers::read($arguments->operands, $console->err, $arguments->values('where'), $isJson && !$key);
        if ($key === null) {
            $isJson ? $out->json(TrafficJson::runs($runs, $limit)) : ListPage::runs($runs, $limit, $out);
            return 0;
        }
        (new Selection($runs))->requireKey($key);
        $groups = Group::by($key, $runs);
        if ($isJson) {
            $out->json(TrafficJson::groups(array_slice($groups, 0, $limit)));
        } else {
            ListPage::head($runs, $out);
            ListPage::groups($key, $groups, $limit, $out, '; --limit 0 shows all');
        }
        return 0;
    }
}
