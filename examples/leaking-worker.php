<?php

// A queue worker whose memory grows with each job. Find out who keeps it:
//
//     xprof run --flags holders,heap,gc examples/leaking-worker.php [JOBS]

declare(strict_types=1);

namespace Queue;

final class Job
{
    public function __construct(public readonly int $id, public readonly string $payload)
    {
    }
}

final class Events
{
    /** @var array<string, list<\Closure(): mixed>> */
    private array $listeners = [];

    /** @param \Closure(): mixed $listener */
    public function on(string $event, \Closure $listener): void
    {
        $this->listeners[$event][] = $listener;
    }

    public function emit(string $event): void
    {
        foreach ($this->listeners[$event] ?? [] as $listener) {
            $listener();
        }
    }
}

final class Worker
{
    public int $words = 0;

    public function __construct(private readonly Events $events)
    {
    }

    public function receive(int $id): Job
    {
        return new Job($id, str_repeat("the text of document $id ", 100));
    }

    public function handle(Job $job): void
    {
        // Meant for this job alone, but never taken off the list, and it holds the job.
        $this->events->on('abort', static fn () => print("Job $job->id was cut short.\n"));
        $this->words += count(explode(' ', trim($job->payload)));
    }
}

$jobs = (int) ($argv[1] ?? 3000);
$worker = new Worker(new Events());
for ($id = 1; $id <= $jobs; $id++) {
    $worker->handle($worker->receive($id));
}
printf("Counted %d words in %d jobs, and now use %.1f MiB.\n", $worker->words, $jobs, memory_get_usage() / 2 ** 20);
