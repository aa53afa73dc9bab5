<?php

declare(strict_types=1);

namespace Benchmark\Web;

/** The CPUs that processes run on, and the time that they take there. */
final class Cpu
{
    private const DECLARATIONS = <<<'C'
        int clock_getcpuclockid(int pid, int *clock);
        int clock_gettime(int clock, long *seconds_and_nanoseconds);
        C;

    private static ?\FFI $libc = null;

    /** The CPU time of all threads of a process, with those that have ended. /proc has that only in clock ticks. */
    public static function nanosecondsOf(int $pid): int
    {
        /** @var \LibcClocks $libc */
        $libc = self::libc();
        [$clock, $time] = [$libc->new('int[1]'), $libc->new('long[2]')];
        if ($libc->clock_getcpuclockid($pid, $clock) !== 0 || $libc->clock_gettime((int) $clock[0], $time) !== 0) {
            throw new \RuntimeException("worker $pid has ended");
        }
        return $time[0] * 1_000_000_000 + $time[1];
    }

    /**
     * Moves a worker to the last CPU. This process, and with it nginx, keeps to the first, so that what a worker does
     * after a response does not hold that response up.
     */
    public static function pinWorker(int $pid): void
    {
        self::pin($pid, self::firstAndLast()[1]);
    }

    public static function pinSelf(): void
    {
        self::pin((int) getmypid(), self::firstAndLast()[0]);
    }

    private static function libc(): object
    {
        return self::$libc ??= \FFI::cdef(self::DECLARATIONS);
    }

    /** @return array{int, int} of the CPUs that this process had at its start */
    private static function firstAndLast(): array
    {
        /** @var ?string $status */
        static $status;
        $status ??= (string) file_get_contents('/proc/self/status');
        return preg_match('/^Cpus_allowed_list:\s*(\d+)(?:.*[-,](\d+))?$/m', $status, $cpus)
            ? [(int) $cpus[1], (int) ($cpus[2] ?? $cpus[1])]
            : throw new \RuntimeException('/proc/self/status lists no CPUs');
    }

    private static function pin(int $pid, int $cpu): void
    {
        exec("taskset --all-tasks --cpu-list --pid $cpu $pid", $output, $status);
        if ($status !== 0) {
            throw new \RuntimeException("could not move process $pid to CPU $cpu");
        }
    }
}
