<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Command;
use Xprof\Cli\Counters;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\View\MetricsPage;

final class MetricsCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: "print the counters of requests in Prometheus's text format",
            operands: ['DIR...'],
            options: [],
            examples: ['xprof metrics profiles/' => 'Durations, failures and queries by route, since counting began.'],
            details: 'The figures only grow, also when old hours expire. `xprof serve` has the same at /metrics.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $counters = new Counters($arguments->operands);
        foreach ($counters->missing() as $path) {
            if (!is_dir($path) || !is_readable($path)) {
                throw new Failure("$path is not a directory that this user can read; name xprof.output_dir");
            }
            $console->err->note("$path has no counters yet; see xprof.auto_start and xprof.counters_days.");
        }
        $console->out->write(MetricsPage::of($counters));
        array_map($console->err->note(...), $counters->notes());
        return 0;
    }
}
