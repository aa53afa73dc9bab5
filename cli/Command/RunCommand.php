<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Notes;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Command;
use Xprof\Cli\Failure;
use Xprof\Cli\Headers;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Process\Child;
use Xprof\Cli\Process\Ending;
use Xprof\Cli\Process\Php;
use Xprof\Cli\Process\SignalRelay;
use Xprof\Cli\Run\Flags;
use Xprof\Cli\Run\Follower;
use Xprof\Cli\Run\JobFolder;
use Xprof\Cli\Run\Part;
use Xprof\Cli\Run\ProfileFile;
use Xprof\Cli\Run\Result;
use Xprof\Cli\Run\Script;
use Xprof\Cli\TemporaryFolder;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Text\Format;
use Xprof\Cli\UsageError;
use Xprof\Cli\View\JobTable;
use Xprof\Cli\View\NextSteps;
use Xprof\Cli\View\ProcessTable;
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
                Flags::option(),
                new Option('children', 'also profile the PHP processes that the script forks or starts'),
                new Option('each', 'a profile for each test or job, in the directory that -o names'),
                new Option('output', 'where to save the profile (default SCRIPT-PID.xprof)', 'FILE', 'o'),
                new Option('define', "a php.ini setting for the script", 'NAME=VALUE', 'd', repeatable: true),
                new Option('quiet', "print no summary, only the profile's notes and where it is", short: 'q'),
            ],
            examples: [
                'xprof run import.php orders.csv' => 'The costliest functions, and what to look at next.',
                'xprof run --flags heap -d memory_limit=64M export.php' => 'Who holds the memory, even if it runs out.',
                'xprof run vendor/bin/phpunit --filter Cart' => 'Some tests, with their queries.',
                'xprof run --each -o tests.d vendor/bin/phpunit' => 'The slowest tests, and a profile of each.',
                'xprof run --children phpcs --parallel=4 src' => 'The workers too, with a row for each.',
            ],
            details: "SCRIPT is a PHP file, a phar or a tool on PATH. Its arguments, input, output, exit status and
signals are its own; the summary goes to standard error. Ctrl-C still leaves a profile.

The script runs on the PHP that runs xprof, with the -d settings of its #! line, and on Linux with the options of
that PHP. The default file never replaces another, and goes to the temporary folder if the current one cannot be
written.

If the script restarts itself, the profile is that of its last start; earlier ones are added if they took a tenth as
long.

--each knows PHPUnit, Pest, the workers that xprof.auto_start knows, and the job and request rules of xprof.frames. It
follows child processes, and keeps every profile.

Without pcntl, Ctrl-C ends xprof before the summary, and other signals are not passed on. Without posix, death by
signal N becomes exit status 128+N.",
            optionsFirst: true,
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $defines = self::defines($arguments);
        $script = Script::find($arguments->operands[0]);
        $output = $arguments->value('output');
        $file = match (true) {
            $arguments->has('each') => new JobFolder($output ?? throw new UsageError('--each needs -o DIR')),
            $output === null => ProfileFile::fresh($script->path, (int) getmypid()),
            default => ProfileFile::named($output, $script),
        };
        $settings = self::settings($arguments, $file);
        if ($output === null && !SignalRelay::isAvailable() && $console->err->isTerminal) {
            $console->err->note("Without pcntl, Ctrl-C ends xprof too. The profile will be $file->path.");
        }

        // A shell sets this to the program that it starts, and scripts restart themselves by it.
        if (basename((string) getenv('_')) === basename(Arguments::ofProcess()[0])) {
            putenv('_=' . PHP_BINARY);
        }
        $folder = new TemporaryFolder();
        $follower = new Follower($folder, $arguments->has('children') || $file instanceof JobFolder);
        try {
            $settings += $follower->prepare($settings, $defines);
            $command = [...Php::command($settings, [...$script->phpOptions, ...$defines]), $script->path];
            $ending = Child::run([...$command, ...array_slice($arguments->operands, 1)], $follower->watch(...));
            try {
                if ($file instanceof JobFolder) {
                    self::reportEach($file, $arguments->has('quiet'), $console->err);
                } else {
                    $parts = self::gather($file, $follower->parts(), $arguments->has('children'));
                    self::report($file, $parts, $ending, $arguments->has('quiet'), $console->err);
                }
            } catch (\Xprof\Exception | Failure $error) {
                $console->err->error($error->getMessage());
            }
        } finally {
            $folder->remove();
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
    private static function settings(Arguments $arguments, ProfileFile|JobFolder $file): array
    {
        $settings = [
            'xprof.auto_start' => '1',
            ...$file instanceof JobFolder ? $file->settings() : ['xprof.output_file' => $file->absolute],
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

    /**
     * Adds the other processes' profiles to the script's file.
     *
     * @param list<Part> $others
     * @return list<Part> those to list
     */
    private static function gather(ProfileFile $file, array $others, bool $hasChildren): array
    {
        $own = $file->wasWritten() && ($others !== [] || $hasChildren) ? Part::of(Part::SCRIPT, $file->absolute) : null;
        if ($others === []) {
            return $own === null ? [] : [$own];
        }
        $result = Result::of([$own ?? new Part(Part::SCRIPT), ...$others], $hasChildren);
        $result?->profile->save($file->absolute);
        return $result->parts ?? [];
    }

    private static function reportEach(JobFolder $folder, bool $isQuiet, Output $err): void
    {
        $leftOut = new LeftOut();
        $runs = Run::slowestFirst(Headers::of($folder->added(), $err, $leftOut));
        if ($runs === []) {
            throw new Failure('no profile was saved, as no test or job was seen; a `job` rule in xprof.frames '
                . 'marks those of a worker that xprof does not know');
        }
        array_map($err->note(...), $leftOut->notes());
        if ($isQuiet) {
            $err->paragraph('Saved ' . Format::counted(count($runs), 'profile') . " in $folder->path");
        } else {
            JobTable::print($runs, $err);
            NextSteps::ofFolder($folder->path, $runs[0]->file, $err);
        }
        if ($folder->earlier !== []) {
            $err->note("$folder->path also has " . Format::counted(count($folder->earlier), 'earlier profile') . '.');
        }
    }

    /** @param list<Part> $parts */
    private static function report(ProfileFile $file, array $parts, Ending $ending, bool $isQuiet, Output $err): void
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
            array_map($err->note(...), Notes::onFigures($profile->meta()));
            $err->paragraph("Saved $file->path");
            return;
        }
        $figures = new Figures($profile);
        $err->line();
        Summary::print($figures, $err);
        if ($parts !== []) {
            ProcessTable::print($parts, $err);
        }
        NextSteps::print($figures, $file->path, $err);
        if ($parts === [] && isset($figures->functions['pcntl_fork'])) {
            $err->paragraph('Forked children save their own profiles in xprof.output_dir, which `xprof doctor` names.');
        }
    }
}
