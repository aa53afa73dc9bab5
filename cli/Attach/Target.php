<?php

declare(strict_types=1);

namespace Xprof\Cli\Attach;

use Xprof\Cli\Failure;

/**
 * A process that is prepared for `attach`. It is found by reading /proc alone, so no other is sent anything.
 *
 * It has a thread with the name of its socket (src/platform/listener.h).
 */
final class Target
{
    private function __construct(public readonly int $pid, public readonly string $address)
    {
    }

    public static function find(int $pid): self
    {
        if (PHP_OS_FAMILY !== 'Linux') {
            throw new Failure('attach works only on Linux; start the program with `xprof run`, or with XPROF=1');
        }
        $users = self::usersOf((string) $pid) ?? throw new Failure("there is no process $pid");
        $name = self::socketName($pid) ?? throw new Failure(self::whyUnprepared($pid));
        $self = (self::usersOf('self') ?? [0, 0])[1];
        if ($self !== 0 && $users !== [$self, $self]) {
            throw new Failure("process $pid is another user's; run xprof as that user, or as root");
        }
        // In another network namespace, the same name could be anyone's.
        $socket = self::socketInode((string) $pid, $name);
        if ($socket === null || $socket !== self::socketInode('self', $name)) {
            throw new Failure("process $pid is in another network namespace; run xprof inside its container");
        }
        return new self($pid, "unix://\0$name");
    }

    /** @return ?array{int, int} the real and the effective one */
    private static function usersOf(string $process): ?array
    {
        $status = (string) @file_get_contents("/proc/$process/status");
        return preg_match('/^Uid:\s+(\d+)\s+(\d+)/m', $status, $ids) === 1 ? [(int) $ids[1], (int) $ids[2]] : null;
    }

    private static function socketName(int $pid): ?string
    {
        foreach (glob("/proc/$pid/task/*/comm") ?: [] as $file) {
            if (preg_match('/^xprof@[0-9a-f]{9}$/', (string) @file_get_contents($file), $match) === 1) {
                return $match[0];
            }
        }
        return null;
    }

    /** The inode of the listening socket with this name, as that process sees the network. */
    private static function socketInode(string $process, string $name): ?string
    {
        $sockets = (string) @file_get_contents("/proc/$process/net/unix");
        return preg_match("/ 00010000 0001 01 +(\d+) @$name$/m", $sockets, $match) === 1 ? $match[1] : null;
    }

    private static function whyUnprepared(int $pid): string
    {
        $title = (string) @file_get_contents("/proc/$pid/cmdline");
        return "process $pid is not prepared for attach" . match (true) {
            str_starts_with($title, 'php-fpm: master') => ": it is FPM's master; name one of its children",
            str_starts_with($title, 'php-fpm: pool') => ': it needs xprof.attach=1 in php.ini, and a first request',
            default => ': it must be PHP, started with xprof loaded and xprof.attach=1',
        };
    }
}
