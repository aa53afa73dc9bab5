<?php

declare(strict_types=1);

namespace Xprof\Cli\Process;

/** How a process ended. */
final class Ending
{
    /** @param ?int $signal the one that killed it */
    public function __construct(public readonly int $status, public readonly ?int $signal = null)
    {
    }

    /**
     * Ends this process by the same signal, so that a shell stops its loop on Ctrl-C as it would without xprof.
     *
     * @return int the exit status, where there was no signal or it cannot be raised
     */
    public function imitate(): int
    {
        if ($this->signal === null) {
            return $this->status;
        }
        if (function_exists('posix_kill')) {
            if (function_exists('pcntl_signal') && $this->signal !== SIGKILL) {
                pcntl_signal($this->signal, SIG_DFL);
            }
            // This process's core must not replace the script's.
            if (function_exists('posix_setrlimit')) {
                posix_setrlimit(POSIX_RLIMIT_CORE, 0, 0);
            }
            posix_kill(posix_getpid(), $this->signal);
        }
        return 128 + $this->signal;
    }
}
