<?php

declare(strict_types=1);

namespace Xprof\Cli\Process;

/** Catches the signals that would end this process while its child runs, and tells which the child has yet to get. */
final class SignalRelay
{
    private const NAMES = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2', 'SIGALRM'];
    /** A signal cuts the sleep short, unless it came just before. */
    private const LONGEST_SLEEP_US = 50000;

    /** @var list<int> */
    private array $pending = [];

    public static function isAvailable(): bool
    {
        return function_exists('pcntl_signal') && function_exists('pcntl_signal_dispatch');
    }

    /**
     * Lets the next program inherit what nohup, or a shell's `&`, told this one to ignore.
     *
     * PHP has put its own handler in the place of each, which exec would reset, and does not tell what was there. A
     * copy of this process that survives the signal does.
     */
    public static function keepIgnored(): void
    {
        if (!self::isAvailable() || !function_exists('pcntl_fork') || !function_exists('posix_kill')) {
            return;
        }
        foreach ([SIGHUP, SIGINT] as $signal) {
            $copy = @pcntl_fork();
            if ($copy === 0) {
                posix_kill(posix_getpid(), $signal);
                posix_kill(posix_getpid(), SIGKILL);
            }
            if ($copy > 0 && pcntl_waitpid($copy, $status) > 0 && $status === SIGKILL) {
                pcntl_signal($signal, SIG_IGN);
            }
        }
    }

    /** To be called after the child has started, which must not inherit these handlers' effect. */
    public static function start(): ?self
    {
        if (!self::isAvailable()) {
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
