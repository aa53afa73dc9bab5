<?php

declare(strict_types=1);

namespace Benchmark;

/** A PHP process that keeps one workload warm under one set-up, and runs it when asked. */
final class Worker
{
    /** @var resource */
    private $process;

    /** @var array<resource> */
    private array $pipes = [];

    /** @param list<string> $wrapper a command to run PHP under */
    public function __construct(private readonly Setup $setup, private readonly string $workload, array $wrapper = [])
    {
        $command = [...$wrapper, ...$setup->command(dirname(__DIR__) . "/workloads/$workload.php")];
        $this->process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes)
            ?: throw new \RuntimeException("could not start $command[0]");
        $this->pipes = $pipes;
    }

    public function __destruct()
    {
        array_map('fclose', $this->pipes);
        proc_close($this->process);
    }

    /**
     * The instructions of one warm run under each set-up. Load does not change a count, so they all run at once.
     *
     * @param list<Setup> $setups
     * @return list<int>
     */
    public static function countInstructions(array $setups, string $workload): array
    {
        $folder = sys_get_temp_dir() . '/xprof-callgrind-' . bin2hex(random_bytes(6));
        mkdir($folder);
        try {
            $callgrind = ['valgrind', '--quiet', '--tool=callgrind', '--dump-before=getloadavg'];
            $workers = [];
            foreach ($setups as $i => $setup) {
                $workers[$i] = new self($setup, $workload, [...$callgrind, "--callgrind-out-file=$folder/$i"]);
                fwrite($workers[$i]->pipes[0], "1\n1\n");
            }
            $counts = [];
            foreach ($workers as $i => $worker) {
                $worker->receive();
                $worker->receive();
                // The parts are start-up, the first run, the wait and the second run.
                $counts[] = preg_match('/^totals: (\d+)/m', (string) file_get_contents("$folder/$i.4"), $total)
                    ? (int) $total[1]
                    : throw new \RuntimeException('callgrind gave no count');
            }
            return $counts;
        } finally {
            unset($workers, $worker);
            array_map('unlink', glob("$folder/*") ?: []);
            rmdir($folder);
        }
    }

    /** Runs the workload this many times within one profile. */
    public function run(int $times = 1): Round
    {
        fwrite($this->pipes[0], "$times\n");
        return $this->receive();
    }

    private function receive(): Round
    {
        $line = trim((string) fgets($this->pipes[1]));
        $round = str_starts_with($line, 'O:') ? unserialize($line, ['allowed_classes' => [Round::class]]) : null;
        return $round instanceof Round
            ? $round
            : throw new \RuntimeException("$this->workload failed under {$this->setup->name}. $line");
    }
}
