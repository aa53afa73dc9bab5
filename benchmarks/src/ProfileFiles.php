<?php

declare(strict_types=1);

namespace Benchmark;

/** A folder of recorded profiles, and jobs on them, each in a process of its own so that its peak memory shows. */
final class ProfileFiles
{
    private readonly string $folder;

    public function __construct()
    {
        $this->folder = sys_get_temp_dir() . '/xprof-bench-' . bin2hex(random_bytes(6));
        mkdir($this->folder, 0700);
        $this->measure('record', 1);
    }

    public function __destruct()
    {
        array_map('unlink', glob("$this->folder/*") ?: []);
        rmdir($this->folder);
    }

    /** @return array{float, float, int} milliseconds, peak resident megabytes and nodes */
    public function measure(string $job, int $count): array
    {
        $command = Setup::idle('proxy')->php(__DIR__ . '/profile-job.php', $job, $this->folder, (string) $count);
        $answer = exec(implode(' ', array_map('escapeshellarg', $command)), result_code: $status);
        if ($status !== 0 || !preg_match('/^(\d+) (\d+) (\d+)$/', (string) $answer, $figures)) {
            throw new \RuntimeException("the job '$job' failed");
        }
        return [(int) $figures[1] / 1e6, (int) $figures[2] * 1024 / 1e6, (int) $figures[3]];
    }
}
