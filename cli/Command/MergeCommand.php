<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Command;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;

final class MergeCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'add profiles up into one',
            operands: ['FILE...'],
            options: [new Option('output', 'where the sum goes', 'OUT', 'o', required: true)],
            examples: ['xprof merge -o monday.xprof profiles/' => 'Sums every *.xprof file in the directory.'],
            details: 'Keeps the metrics that all the profiles have. Sampled and traced profiles cannot be mixed.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $output = (string) $arguments->value('output');
        Loader::load($arguments->operands, $console->err)->save($output);
        $console->err->paragraph("Saved $output");
        return 0;
    }
}
