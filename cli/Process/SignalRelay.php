<?php

declare(strict_types=1);

namespace Xprof\Cli\Process;

/**
 * Catches the signals that would end this process while its child runs, and tells which the child has yet to get.
 *
 * It starts after the child does, which therefore inherits the dispositions that xprof was given, as under nohup.
 */
final class SignalRelay
{
    private const NAMES = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2', 'SIGALRM'];
    /** A signal cuts the sleep short, unless it came just before. */
    private const LONGEST_SLEEP_US = 50000;

    /** @var list<int> */
    private array $pending = [];

    public static function start(): ?self
    {
        if (!function_exists('pcntl_signal') || !function_exists('pcntl_signal_dispatch')) {
            return null;
        }
        $relay = new self();
        pcntl_signal(SIGCHLD, static fn () => null);
        self::handleAll($relay->receive(...));
        return $relay;
    }

    /** Waits a little. Returns a signal to pass on, or null when it is time to look at the child again. */
    public function next(): ?int
    {
        pcntl_signal_dispatch();
        if ($this->pending === []) {
            usleep(self::LONGEST_SLEEP_US);
            pcntl_signal_dispatch();
        }
        return array_shift($this->pending);
    }

    public function stop(): void
    {
        self::handleAll(SIG_DFL);
    }

    private static function handleAll(callable|int $handler): void
    {
        foreach (self::NAMES as $name) {
            pcntl_signal((int) constant($name), $handler);
        }
    }

    private function receive(int $signal, mixed $info): void
    {
        // The terminal sends Ctrl-C and Ctrl-\ to the child as well, which would take a second one as "hurry".
        $sentByKill = !defined('SI_USER') || !is_array($info) || $info['code'] === SI_USER;
        if ($sentByKill || ($signal !== SIGINT && $signal !== SIGQUIT)) {
            $this->pending[] = $signal;
        }
    }
}
