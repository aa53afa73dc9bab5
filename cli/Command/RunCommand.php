<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Command;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Choices;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Process\Child;
use Xprof\Cli\Process\Ending;
use Xprof\Cli\Process\Php;
use Xprof\Cli\Process\SignalRelay;
use Xprof\Cli\Run\Flags;
use Xprof\Cli\Run\ProfileFile;
use Xprof\Cli\Run\Script;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\UsageError;
use Xprof\Cli\View\NextSteps;
use Xprof\Cli\View\Summary;
use Xprof\Profile;

final class RunCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'profile a script, and say where its time went',
            operands: ['SCRIPT', '[ARG...]'],
            options: [
                new Option(
                    'flags',
                    'what to record: ' . Choices::listed('flags') . ', or none. With + or - before each name, '
                        . 'it changes the default, which is xprof.flags',
                    'LIST',
                ),
                new Option('output', 'where to save the profile (default SCRIPT-PID.xprof)', 'FILE', 'o'),
                new Option('define', "a php.ini setting for the script", 'NAME=VALUE', 'd', repeatable: true),
                new Option('quiet', "print no summary, only the profile's notes and where it is", short: 'q'),
            ],
            examples: [
                'xprof run import.php orders.csv' => 'The costliest functions, and what to look at next.',
                'xprof run --flags heap -d memory_limit=64M export.php' => 'Who holds the memory, even if it runs out.',
                'xprof run --flags +io vendor/bin/phpunit --filter Cart' => 'Also the queries, and N+1 patterns.',
            ],
            details: "SCRIPT is a PHP file, a phar or a tool on PATH. Its arguments, input, output, exit status and
signals are its own; the summary goes to standard error. Ctrl-C still leaves a profile.",
            optionsFirst: true,
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $defines = self::defines($arguments);
        $script = Script::find($arguments->operands[0]);
        $output = $arguments->value('output');
        $file = $output === null ? ProfileFile::fresh($script) : ProfileFile::named($output, $script);
        $php = Php::command(self::settings($arguments, $file), [...$script->phpOptions, ...$defines]);
        if ($output === null && !SignalRelay::isAvailable() && $console->err->isTerminal) {
            $console->err->note("Without pcntl, Ctrl-C ends xprof too. The profile will be $file->path.");
        }

        $ending = Child::run([...$php, $script->path, ...array_slice($arguments->operands, 1)]);
        try {
            self::report($file, $ending, $arguments->has('quiet'), $console->err);
        } catch (\Xprof\Exception $error) {
            $console->err->error($error->getMessage());
        }
        return $ending->imitate();
    }

    /** @return list<string> */
    private static function defines(Arguments $arguments): array
    {
        return array_map(static function (string $setting): string {
            if (preg_match('/^[\w.-]+(=|$)/D', $setting) !== 1) {
                throw new UsageError("-d takes NAME=VALUE, not '$setting'");
            }
            return "-d$setting";
        }, $arguments->values('define'));
    }

    /** @return array<string, string> */
    private static function settings(Arguments $arguments, ProfileFile $file): array
    {
        $settings = [
            'xprof.auto_start' => '1',
            'xprof.output_file' => $file->absolute,
            'xprof.output_format' => 'xprof',
            'xprof.request_rate' => '1',
            'xprof.min_duration_ms' => '0',
        ];
        $flags = $arguments->value('flags');
        if ($flags !== null) {
            if (preg_match('/^(|0|1|off|on|no|yes|false|true)$/iD', (string) getenv('XPROF')) !== 1) {
                throw new UsageError('XPROF in the environment names flags, and would override --flags; unset it');
            }
            $settings['xprof.flags'] = Flags::resolve($flags, (string) ini_get('xprof.flags'));
        }
        return $settings;
    }

    private static function report(ProfileFile $file, Ending $ending, bool $isQuiet, Output $err): void
    {
        if (!$file->wasWritten()) {
            $cause = $ending->signal === null
                ? 'PHP may have said why above, or `xprof doctor` will'
                : "signal $ending->signal killed the script first";
            $stale = is_file($file->absolute) ? " ($file->path is from before)" : '';
            $err->error("no profile was saved$stale: $cause");
            return;
        }
        $profile = Profile::load($file->absolute);
        if ($isQuiet) {
            array_map($err->note(...), $profile->meta()['notes']);
            $err->paragraph("Saved $file->path");
            return;
        }
        $figures = new Figures($profile);
        $err->line();
        Summary::print($figures, $err);
        NextSteps::print($figures, $file->path, $err);
    }
}
