<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Choices;
use Xprof\Cli\Command;
use Xprof\Cli\Destination;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Loader;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\UsageError;

final class ConvertCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: "write a profile in another tool's format",
            operands: ['FILE...'],
            options: [
                new Option('to', Choices::listed('formats'), 'FORMAT', required: true, alias: 'format'),
                new Option('output', 'the file to write; - for standard output', 'OUT', 'o', required: true),
                new Option('metric', 'what folded and dot show, and pprof and speedscope open with', 'METRIC'),
                new Option('unit', 'for folded: ns, us or ms (default us)', 'UNIT'),
                new Option('focus', 'for dot: only what leads to or from this function', 'FUNCTION'),
                new Option('nodes', 'for dot: the most functions to draw', 'N'),
                Option::where(),
            ],
            examples: [
                'xprof convert --to speedscope -o app.speedscope.json app.xprof' => 'For speedscope.',
                'xprof convert --to chrome -o app.trace.json app.xprof' => 'The timeline, for Perfetto.',
                'xprof convert --to dot --metric cpu -o - app.xprof | dot -Tsvg > app.svg' => 'A call graph.',
                'xprof convert --to xprof -o old.xprof 5f2a.app.xhprof' => "Takes in one of xhprof's runs.",
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $format = $arguments->choice('to', Choices::of('formats'));
        $output = (string) $arguments->value('output');
        $options = array_filter([
            'metric' => $arguments->value('metric'),
            'unit' => $arguments->value('unit'),
            'focus' => $arguments->value('focus'),
            'nodes' => $arguments->has('nodes') ? $arguments->integer('nodes', 0, min: 1) : null,
        ], static fn ($value) => $value !== null);
        foreach (array_diff(array_keys($options), xprof_info()['formats'][$format]['options']) as $option) {
            throw new UsageError("the format $format does not take --$option");
        }
        $files = Loader::files($arguments->operands);
        $destination = Destination::of($output, $console, $format === 'xprof', $files);

        $profile = Loader::of($arguments, $console)->load();
        $refusal = $profile->checkExport($format, $options);
        if ($refusal !== null) {
            throw new UsageError("--{$refusal['option']} {$refusal['reason']}");
        }
        $destination->saveProfile($profile, $format, $options);
        $destination->announce($profile->meta()['notes']);
        return 0;
    }
}
