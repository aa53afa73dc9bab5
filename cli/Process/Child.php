<?php

declare(strict_types=1);

namespace Xprof\Cli\Process;

use Xprof\Cli\Failure;

/** Runs another program with this one's input and output. */
final class Child
{
    private const POLL_US = 5000;

    /**
     * @param non-empty-list<string> $command
     * @return int its exit status, where this process cannot become it
     */
    public static function replaceSelf(array $command): int
    {
        if (function_exists('pcntl_exec')) {
            SignalRelay::keepIgnored();
            @pcntl_exec($command[0], array_slice($command, 1));
        }
        return self::run($command)->imitate();
    }

    public static function onPath(string $program): ?string
    {
        foreach (array_filter(explode(PATH_SEPARATOR, (string) getenv('PATH'))) as $folder) {
            if (@is_file("$folder/$program") && is_executable("$folder/$program")) {
                return "$folder/$program";
            }
        }
        return null;
    }

    /** @param non-empty-list<string> $command */
    public static function succeeds(array $command): bool
    {
        return proc_close(self::start($command, [['null'], ['null'], ['null']])) === 0;
    }

    /**
     * With pcntl, this process outlives the signals that end the child, and passes on those meant for it.
     *
     * @param non-empty-list<string> $command
     * @param ?callable(int): void $watch called with the child's id every so often
     */
    public static function run(array $command, ?callable $watch = null): Ending
    {
        SignalRelay::keepIgnored();
        $process = self::start($command, []);
        $relay = SignalRelay::start();
        while (($state = proc_get_status($process))['running']) {
            if ($watch !== null) {
                $watch($state['pid']);
            }
            if ($relay === null) {
                usleep(self::POLL_US);
            } elseif (($signal = $relay->next()) !== null) {
                proc_terminate($process, $signal);
            }
        }
        $relay?->stop();
        return new Ending($state['exitcode'], $state['signaled'] ? $state['termsig'] : null);
    }

    /**
     * @param non-empty-list<string> $command
     * @param list<array{string}> $streams
     * @return resource
     */
    private static function start(array $command, array $streams): mixed
    {
        if (!function_exists('proc_open')) {
            throw new Failure('proc_open() is in disable_functions; start xprof with `php -d disable_functions=`');
        }
        return @proc_open($command, $streams, $pipes) ?: throw Failure::ofLastError("cannot start $command[0]");
    }
}
