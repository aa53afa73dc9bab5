<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Analysis\Traffic\Selection;
use Xprof\Cli\Command;
use Xprof\Cli\Headers;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\View\OutliersPage;
use Xprof\Cli\View\TrafficJson;

final class OutliersCommand implements Command
{
    private const ROWS = 5;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'show what slow runs do that typical ones do not',
            operands: ['FILE...'],
            options: [
                new Option('by', 'compare only runs that agree in this label or fact (default route)', 'KEY'),
                Option::limit(self::ROWS),
                ...Option::scope(),
                Option::where(),
                Option::json(),
            ],
            examples: [
                'xprof outliers --where route=/cart profiles/' => 'Why the cart is slow, but only sometimes.',
                'xprof outliers --by job spool/' => "The same for each job, after xprof_label('job', …).",
            ],
            details: 'For each route, the slowest twentieth of the runs is compared with the middle half. Each part of
the extra time is attributed to one function, so a caller is not listed for what its callee explains.

A route needs four runs, and the 20 that lose most time are compared, by up to 60 slow and 40 typical profiles each.
Merged files are left out. A share can pass 100% where slow runs save time elsewhere.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $limit = $arguments->limit(self::ROWS);
        Headers::refusePipes(Loader::files($arguments->operands));
        [$loader, $leftOut] = [Loader::of($arguments, $console), new LeftOut($arguments->operands)];
        $runs = $loader->weigh(Headers::read($arguments->operands, $console->err), $leftOut);
        $key = $arguments->value('by');
        if ($key !== null) {
            (new Selection($runs))->requireKey($key);
        }
        $search = $loader->outliers($runs, $arguments->scope(), $key ?? Run::ROUTE, $leftOut);
        if ($arguments->has('json')) {
            $console->out->json(TrafficJson::outliers($search, $limit));
        } else {
            (new OutliersPage($search, $limit, $console->out))->print();
        }
        return 0;
    }
}
