<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

/**
 * Pages that take long to make. The browser gets a page of progress instead, and reloads once the work is done.
 * The work goes on only while that page asks how far it is, so it stops when the browser leaves.
 */
final class SlowPages
{
    private const PATIENCE_S = 1;
    private const POLL_S = 0.25;
    private const KEPT_S = 10;

    /** @var array<string, array{Task, float}> each with when it was last worked on */
    private array $tasks = [];

    /**
     * @param \Closure(): Response $make
     * @param \Closure(string, string): Response $meanwhile is given the progress, and the id to ask by
     */
    public function answer(Request $request, \Closure $make, \Closure $meanwhile): Response
    {
        $id = hash('xxh128', $request->target);
        $task = $this->tasks[$id][0] ?? new Task($make);
        $response = $this->work($id, $task, self::PATIENCE_S);
        if ($response !== null) {
            unset($this->tasks[$id]);
        }
        return $response ?? $meanwhile($task->progress, $id);
    }

    /** Null when it is time to reload. */
    public function progress(string $id): ?string
    {
        $task = $this->tasks[$id][0] ?? null;
        return $task !== null && $this->work($id, $task, self::POLL_S) === null ? $task->progress : null;
    }

    public function dropAbandoned(): void
    {
        $this->tasks = array_filter($this->tasks, static fn (array $kept) => $kept[1] > microtime(true) - self::KEPT_S);
    }

    private function work(string $id, Task $task, float $seconds): ?Response
    {
        for ($end = microtime(true) + $seconds; ($response = $task->advance()) === null && microtime(true) < $end;) {
            \Fiber::suspend();
        }
        $this->tasks[$id] = [$task, microtime(true)];
        return $response;
    }
}
