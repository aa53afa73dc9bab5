<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Diff;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Noise\Samples;
use Xprof\Cli\Command;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\ScopeChoice;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Progress;
use Xprof\Cli\View\DiffPage;
use Xprof\Cli\View\Json;

final class DiffCommand implements Command
{
    private const ROWS = 10;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'show what got better and what got worse',
            operands: ['BEFORE', 'AFTER'],
            options: [
                new Option('sort', 'the metric whose change to rank by (default self_wt)', 'METRIC', 's'),
                Option::limit(self::ROWS),
                ...ScopeChoice::options(),
                Option::where(),
                Option::json(),
            ],
            examples: [
                'xprof diff before.xprof after.xprof' => 'What a change did to the time and the calls.',
                'xprof diff --sort self_alloc monday/ tuesday/' => 'Who allocates more per request than yesterday.',
            ],
            details: 'Each side is a file or a directory, and every figure is per run. With several runs a side,
best ten or more, their spread tells a change from noise. ' . Measure::help(),
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $order = Measure::parse($arguments->value('sort') ?? 'self_wt');
        $limit = $arguments->limit(self::ROWS);
        $where = $arguments->values('where');
        $scope = ScopeChoice::of($arguments);
        $tested = [$order->isOwn ? $order->metric->selfKey() : $order->metric->key];
        $samples = [new Samples($tested, $scope), new Samples($tested, $scope)];
        $sides = [];
        foreach ($samples as $side => $sample) {
            $paths = [$arguments->operands[$side]];
            $sum = Loader::side($paths, $console->err, $where, $sample->add(...), edgesOnly: !$scope->isOwnOnly);
            $sides[] = $scope->figures($sum);
        }
        [$before, $after] = $sides;
        $order = $arguments->has('sort') ? $order : Measure::usual($after, isOwn: true);
        $diff = new Diff($before, $after, $samples);
        $order->keyIn($before, $arguments->operands[0]);
        $key = $order->keyIn($after, $arguments->operands[1]);
        if (!isset($diff->metrics()[$order->metric->key])) {
            throw new Failure('a sampled profile has no calls to compare; sort by self_wt');
        }

        Progress::during($console->err, 'Comparing', static fn () => $diff->noise?->changes($key));
        if ($arguments->has('json')) {
            $console->out->json(Json::diff($diff, $key, $limit));
        } else {
            (new DiffPage($diff, $console->out))->print($arguments->operands, $order, $limit);
        }
        return 0;
    }
}
