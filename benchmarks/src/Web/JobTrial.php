<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Application;

/** One queue worker under one set-up, and the CPU times of its jobs so far. */
final class JobTrial
{
    /** @var list<float> by round */
    public array $cpuNs = [];
    /** @var resource */
    private $process;
    /** @var array<resource> */
    private array $pipes = [];

    public function __construct(Setup $setup, private readonly Application $application, string $folder)
    {
        $settings = [...$setup->settings, "xprof.output_dir=\"$folder\"", 'opcache.enable_cli=1'];
        $options = array_map(static fn (string $line) => '-d' . preg_replace('/ *= */', '=', $line, 1), $settings);
        $command = [PHP_BINARY, ...$options, dirname(__DIR__, 2) . '/jobs/worker.php'];
        $environment = ['PHP_INI_SCAN_DIR' => PHP_CONFIG_FILE_SCAN_DIR] + getenv();
        $this->process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $this->pipes, null, $environment)
            ?: throw new \RuntimeException('could not start a queue worker');
        Cpu::pinWorker(proc_get_status($this->process)['pid']);
        for ($i = 0; $i < Host::WARM_UP_REQUESTS; $i++) {
            $this->measure();
        }
        $this->cpuNs = [];
    }

    /** Measures one job. The worker checks its page, so there is no result to compare. */
    public function measure(): string
    {
        fwrite($this->pipes[0], $this->application->page() . "\n");
        $line = trim((string) fgets($this->pipes[1]));
        $this->cpuNs[] = ctype_digit($line) ? (float) $line : throw new \RuntimeException("the worker said: $line");
        return '';
    }

    public function finish(): void
    {
        proc_close($this->process);
    }
}
