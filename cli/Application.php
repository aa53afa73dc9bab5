<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Help;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Process\Extension;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\OutputClosed;
use Xprof\Cli\Text\Spelling;

/** Picks the command, runs it, and turns whatever goes wrong into one line. */
final class Application
{
    /** @var array<string, class-string<Command>> in the order of the help */
    private const COMMANDS = [
        'run' => Command\RunCommand::class,
        'attach' => Command\AttachCommand::class,
        'summary' => Command\SummaryCommand::class,
        'list' => Command\ListCommand::class,
        'outliers' => Command\OutliersCommand::class,
        'top' => Command\TopCommand::class,
        'show' => Command\ShowCommand::class,
        'diff' => Command\DiffCommand::class,
        'check' => Command\CheckCommand::class,
        'merge' => Command\MergeCommand::class,
        'convert' => Command\ConvertCommand::class,
        'report' => Command\ReportCommand::class,
        'serve' => Command\ServeCommand::class,
        'metrics' => Command\MetricsCommand::class,
        'push' => Command\PushCommand::class,
        'doctor' => Command\DoctorCommand::class,
    ];

    private const BUG = 70;
    /** What a shell reports for a program whose reader has gone, as in `xprof top | head`. */
    private const BROKEN_PIPE = 141;

    private string $helpCommand = 'xprof --help';

    private function __construct(private readonly Console $console)
    {
    }

    public static function main(): int
    {
        ini_set('memory_limit', '-1');
        ini_set('display_errors', 'stderr');
        // Nothing here makes cycles, and each collection would walk the whole of a large profile.
        gc_disable();
        set_error_handler(static function (int $level, string $message, string $file, int $line): bool {
            if ($level === E_DEPRECATED || (error_reporting() & $level) === 0) {
                return $level === E_DEPRECATED;
            }
            throw str_contains($message, 'open_basedir restriction')
                ? new Failure(Failure::reasonIn($message) . '; start xprof with `php -d open_basedir=`')
                : new \ErrorException($message, 0, $level, $file, $line);
        });
        return (new self(Console::standard()))->reportErrors(array_slice(Arguments::ofProcess(), 1));
    }

    /** @param list<string> $words */
    private function reportErrors(array $words): int
    {
        try {
            Extension::discardOwnProfile();
            return $this->dispatch($words);
        } catch (OutputClosed) {
            return self::BROKEN_PIPE;
        } catch (UsageError $error) {
            return $this->fail("{$error->getMessage()}; see `$this->helpCommand`", $error->status);
        } catch (Failure $error) {
            return $this->fail($error->getMessage(), $error->status);
        } catch (\Xprof\Exception $error) {
            return $this->fail($error->getMessage(), Failure::BAD_INPUT);
        } catch (\Throwable $error) {
            $place = basename($error->getFile()) . ':' . $error->getLine();
            return $this->fail("this is a bug, please report it: {$error->getMessage()} ($place)", self::BUG);
        }
    }

    private function fail(string $message, int $status): int
    {
        $this->console->err->error($message);
        return $status;
    }

    /** @param list<string> $words */
    private function dispatch(array $words): int
    {
        $name = array_shift($words);
        if ($name === '--version' || $name === '-V') {
            return Extension::restartIfMissing() ?? $this->version();
        }
        if ($name === 'help' && $words !== []) {
            [$name, $words] = [$words[0], ['--help']];
        }
        if ($name === null || in_array($name, ['help', '--help', '-h'], true)) {
            $usages = array_map(static fn (string $class) => (new $class())->usage(), self::COMMANDS);
            Help::overview($usages, $name === null ? $this->console->err : $this->console->out);
            return $name === null ? Failure::BAD_INPUT : 0;
        }

        $command = new (self::COMMANDS[$name] ?? throw self::unknownCommand($name))();
        $usage = $command->usage();
        $this->helpCommand = "xprof $name --help";
        $arguments = Arguments::parse($usage, $words);
        if ($arguments->has('help')) {
            return $this->help($name, $usage);
        }
        return ($usage->needsExtension ? Extension::restartIfMissing() : null)
            ?? $command->run($arguments, $this->console);
    }

    /** The extension has the lists of flags, metrics and formats, but help is given without it too. */
    private function help(string $name, Usage $usage): int
    {
        try {
            $status = Extension::restartIfMissing();
        } catch (Failure) {
            $status = null;
        }
        if ($status === null) {
            Help::command($name, $usage, $this->console->out);
        }
        return $status ?? 0;
    }

    private function version(): int
    {
        $this->console->out->line('xprof ' . phpversion('xprof') . ' (PHP ' . PHP_VERSION . ')');
        return 0;
    }

    private static function unknownCommand(string $name): UsageError
    {
        $hint = match (true) {
            !is_file($name) => Spelling::hint($name, array_keys(self::COMMANDS)),
            str_ends_with($name, '.xprof') => " (to read it: xprof top $name)",
            default => " (to profile it: xprof run $name)",
        };
        return new UsageError("there is no command '$name'$hint");
    }
}
