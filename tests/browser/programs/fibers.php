<?php

// Requests in fibers, on a small event loop: fibers.php MILLISECONDS…, how long each waits for its answer.

namespace Feed;

function await(int $milliseconds): void
{
    \Fiber::suspend(hrtime(true) + $milliseconds * 1e6);
}

function parse(int $items): array
{
    return array_map(fn ($item) => str_repeat(md5("$item"), 8), range(1, $items));
}

function fetch(int $milliseconds): array
{
    await(intdiv($milliseconds, 10));
    $head = parse($milliseconds * 10);
    await($milliseconds);
    return [$head, parse($milliseconds * 40)];
}

function loop(array $waits): void
{
    $fibers = array_map(fn () => new \Fiber(fetch(...)), $waits);
    $due = array_map(fn ($fiber, $wait) => $fiber->start((int) $wait), $fibers, $waits);
    while ($due = array_filter($due)) {
        $next = array_search(min($due), $due);
        usleep(max(0, (int) (($due[$next] - hrtime(true)) / 1000)));
        $due[$next] = $fibers[$next]->resume();
    }
}

loop(array_slice($argv, 1));
