<?php

declare(strict_types=1);

namespace Site;

/** One of FPM's workers, as Linux describes it. */
final class Worker
{
    private function __construct(public readonly int $pid)
    {
    }

    /** @return list<self> */
    public static function childrenOf(int $parent): array
    {
        $children = [];
        foreach (glob('/proc/[0-9]*/status') ?: [] as $path) {
            if (str_contains((string) @file_get_contents($path), "\nPPid:\t$parent\n")) {
                $children[] = new self((int) basename(dirname($path)));
            }
        }
        return $children;
    }

    /** Its own memory, without opcache's shared pages, of which it touches more as time goes on. */
    public function memoryKb(): int
    {
        return preg_match('/^RssAnon:\s*(\d+)/m', $this->read('status'), $found)
            ? (int) $found[1]
            : throw new \RuntimeException("worker $this->pid has ended");
    }

    /** Whether all its threads sleep. */
    public function isIdle(): bool
    {
        foreach (glob("/proc/$this->pid/task/*/status") ?: [] as $path) {
            if (!str_contains((string) @file_get_contents($path), "\nState:\tS")) {
                return false;
            }
        }
        return true;
    }

    private function read(string $name): string
    {
        return @file_get_contents("/proc/$this->pid/$name")
            ?: throw new \RuntimeException("cannot read the $name of worker $this->pid");
    }
}
