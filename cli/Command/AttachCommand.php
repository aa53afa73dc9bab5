<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Findings\OpenStack;
use Xprof\Cli\Attach\Connection;
use Xprof\Cli\Attach\Sum;
use Xprof\Cli\Attach\Target;
use Xprof\Cli\Command;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Run\Flags;
use Xprof\Cli\Run\ProfileFile;
use Xprof\Cli\TemporaryFolder;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\UsageError;
use Xprof\Cli\View\HoldersSection;
use Xprof\Cli\View\NextSteps;
use Xprof\Cli\View\OpenStackSection;
use Xprof\Cli\View\Overview;
use Xprof\Cli\View\Summary;
use Xprof\Profile;

final class AttachCommand implements Command
{
    private const SECONDS = 5;
    private const MAX_SECONDS = 86400;
    private const FRAMES = 40;
    private const BLOCKED_FILE = 'blocked.xprof';

    public function usage(): Usage
    {
        return new Usage(
            summary: 'profile a process that is already running, and leave it running',
            operands: ['PID'],
            options: [
                new Option('seconds', 'for how long (default ' . self::SECONDS . '); Ctrl-C ends it early', 'N'),
                Flags::option(),
                new Option('output', 'where to save the profile (default attach-PID.xprof)', 'FILE', 'o'),
            ],
            examples: [
                'xprof attach 4242' => 'What a worker is doing, or where it is stuck.',
                'xprof attach 4242 --flags holders --seconds 1' => 'What keeps its memory.',
            ],
            details: 'PID is a PHP script or an FPM child on Linux, started with xprof.attach=1. Run this as its user, '
                . 'or as root.

The profile begins when the process next runs PHP code. For an FPM child it is the sum of its requests in that time,
once it has served its first. If the process is being profiled already, you get that profile so far, to which only
holders can be added. A blocked process is read in a short-lived copy, which needs x86-64 or ARM64.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $pid = preg_match('/^[1-9]\d{0,9}$/D', $arguments->operands[0]) === 1
            ? (int) $arguments->operands[0]
            : throw new UsageError("PID must be a process id, not '{$arguments->operands[0]}'");
        $seconds = self::seconds($arguments);
        $defaults = (string) ini_get('xprof.flags');
        $flags = Flags::resolve($arguments->value('flags') ?? $defaults, $defaults);
        $target = Target::find($pid);
        $output = $arguments->value('output');
        $file = $output === null ? ProfileFile::fresh('attach', $pid) : ProfileFile::named($output);

        $folder = new TemporaryFolder();
        try {
            $profile = self::collect($target, Connection::open($target, $seconds, $flags), $folder, $console->out);
            $hasShownStack = in_array(self::BLOCKED_FILE, $folder->names(), true);
        } finally {
            $folder->remove();
        }
        $profile->save($file->absolute);
        self::report(new Figures($profile), $file->path, $hasShownStack, $console->out);
        return 0;
    }

    private static function seconds(Arguments $arguments): float
    {
        $text = $arguments->value('seconds') ?? (string) self::SECONDS;
        if (!is_numeric($text) || $text < 0 || $text > self::MAX_SECONDS) {
            throw new UsageError('--seconds must be a number from 0 to ' . self::MAX_SECONDS . ", not '$text'");
        }
        return (float) $text;
    }

    /** Prints the stack as soon as the process is found blocked. */
    private static function collect(
        Target $target,
        Connection $connection,
        TemporaryFolder $folder,
        Output $out,
    ): Profile {
        if (function_exists('pcntl_async_signals')) {
            pcntl_async_signals(true);
            pcntl_signal(SIGINT, static function () use ($connection): void {
                pcntl_signal(SIGINT, SIG_DFL);
                $connection->endEarly();
            });
        }
        $paths = [];
        $blocked = null;
        while (([$kind, $body] = $connection->next() ?? ['', '']) !== ['', '']) {
            if ($kind === 'refused') {
                throw new Failure("cannot profile process $target->pid, because $body");
            } elseif ($kind === 'profile' || $kind === 'own') {
                $paths[$folder->write(count($paths) . '.xprof', $body)] = $kind === 'own';
            } elseif ($kind === 'blocked') {
                $blocked = Profile::load($folder->write(self::BLOCKED_FILE, $body));
                self::printStack(new Figures($blocked), $out);
            }
        }
        if ($paths !== []) {
            return Sum::of($paths);
        }
        return $blocked?->withNote('blocked', 'The process ended while it was blocked, so no calls were recorded.')
            ?? throw new Failure(
                is_dir("/proc/$target->pid/task") && count(glob("/proc/$target->pid/task/*") ?: []) > 1
                    ? "process $target->pid served no request in that time; try more --seconds, or another child"
                    : "process $target->pid ended before it could send a profile",
                Failure::NEGATIVE,
            );
    }

    private static function printStack(Figures $figures, Output $out): void
    {
        Overview::printSubject($figures->meta['subject'], $figures->meta['labels'], $out);
        foreach ((new OpenStack())->find($figures) as $finding) {
            OpenStackSection::print($figures, $finding, $out, self::FRAMES);
        }
        $out->line();
    }

    private static function report(Figures $figures, string $path, bool $hasShownStack, Output $out): void
    {
        if (!isset($figures->meta['blocked'])) {
            Summary::print($figures, $out);
            NextSteps::print($figures, $path, $out);
            return;
        }
        if (!$hasShownStack) {
            self::printStack($figures, $out);
        }
        array_map($out->note(...), $figures->meta['notes']);
        if ($figures->hasFlag(XPROF_FLAGS_HOLDERS)) {
            HoldersSection::print($figures, $out, null);
            $out->line();
        }
        $out->paragraph("Saved $path");
    }
}
