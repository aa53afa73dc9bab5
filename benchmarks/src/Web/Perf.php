<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Server;

/** `perf record` on one worker. It samples by a timer, since virtual machines often have no hardware counters. */
final class Perf
{
    private const START_SECONDS = 20;

    private readonly Server $process;

    public function __construct(Host $host, string $file)
    {
        $log = "{$host->site->folder}/perf.txt";
        $command = ['perf', 'record', '-e', 'cpu-clock', '-F', '10000', '-p', "{$host->worker->pid}", '-o', $file];
        is_file($file) && unlink($file);
        $this->process = new Server($command, $log);

        // perf writes to the file once it is attached.
        for ($deadline = time() + self::START_SECONDS; !@filesize($file); clearstatcache()) {
            if (time() > $deadline) {
                throw new \RuntimeException('perf did not start: ' . file_get_contents($log));
            }
            usleep(50000);
        }
    }

    public function stop(): void
    {
        $this->process->stop();
    }
}
