<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Command;
use Xprof\Cli\Destination;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Text\Format;

final class MergeCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'add profiles up into one',
            operands: ['FILE...'],
            options: [
                new Option('output', 'the file to write; - for standard output', 'OUT', 'o', required: true),
                Option::where(),
            ],
            examples: ['xprof merge -o monday.xprof profiles/' => 'Sums every *.xprof file in the directory.'],
            details: 'Each counts as often as the requests that it stands for. Keeps the metrics that all have. '
                . 'Sampled and traced profiles cannot be mixed.

OUT is skipped in a directory, unless it is also named as a FILE.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $output = (string) $arguments->value('output');
        $destination = Destination::of($output, $console, isNative: true);
        // Skip an earlier output in the directory, or its runs would count twice. If named as an input, it is added.
        $sum = realpath($output);
        $except = $sum === false || in_array($sum, array_map(realpath(...), $arguments->operands), true) ? null : $sum;

        $profile = Loader::of($arguments, $console)->load(except: $except);
        $destination->saveProfile($profile);
        $meta = $profile->meta();
        $destination->announce($meta['notes'], ', the sum of ' . Format::runs($meta));
        return 0;
    }
}
