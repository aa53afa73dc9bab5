<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Application;
use Site\Site;
use Site\Worker;

/** A site with one FPM worker, which is sent one request at a time. */
final class Host
{
    /** Until then the applications fill their own caches. */
    public const WARM_UP_REQUESTS = 4;

    private const PRODUCTION = [
        'opcache.memory_consumption=256',
        'opcache.interned_strings_buffer=32',
        'opcache.max_accelerated_files=20000',
        'opcache.validate_timestamps=0',
        'zend.assertions=-1',
        'memory_limit=512M',
        'max_execution_time=0',
        'allow_url_fopen=0',
    ];
    private const OPCACHE_CHECK = <<<'PHP'
        <?php
        $status = opcache_get_status(false);
        $hasRoom = !$status['cache_full'] && $status['interned_strings_usage']['free_memory'] > 1024;
        echo $status['opcache_enabled'] && $hasRoom;
        PHP;
    private const PATIENCE_SECONDS = 60;
    private const PAUSE_US = 200;

    public readonly Site $site;
    public readonly Worker $worker;
    private int $cpuNs;

    /**
     * @param list<string> $settings the lines of php.ini
     * @param array<string, string> $files contents by path, below /own/
     */
    public function __construct(
        public readonly string $name,
        Application $application,
        array $settings,
        array $files = [],
    ) {
        Cpu::pinSelf();
        $files['opcache.php'] = self::OPCACHE_CHECK;
        // The sample of WordPress finds its database in the environment.
        $pools = ['www' => ['clear_env=no']];
        $this->site = new Site([...self::PRODUCTION, ...$settings], $pools, $files, application: $application);
        $this->site->get('/ping.php');
        $this->worker = $this->site->workers()[0] ?? throw new \RuntimeException("$name: FPM has no worker");
        Cpu::pinWorker($this->worker->pid);
        $this->cpuNs = $this->awaitIdle();
    }

    /** @param list<string> $headers */
    public function visit(string $path, array $headers = []): Visit
    {
        $start = hrtime(true);
        $response = $this->site->get($path, $headers);
        $latencyNs = hrtime(true) - $start;

        [$before, $this->cpuNs] = [$this->cpuNs, $this->awaitIdle()];
        if ($this->site->log() !== '') {
            throw new \RuntimeException("$this->name logged something:\n{$this->site->log()}");
        }
        return new Visit($response, $this->cpuNs - $before, $latencyNs);
    }

    /** Stops the site. Throws if it has run without opcache, or filled it. */
    public function finish(): void
    {
        if ($this->visit('/own/opcache.php')->response->body !== '1') {
            throw new \RuntimeException("$this->name: opcache is off or full");
        }
        $this->site->stop();
    }

    /** Returns the worker's CPU time, once that has stopped growing. */
    private function awaitIdle(): int
    {
        $deadline = time() + self::PATIENCE_SECONDS;
        do {
            $cpuNs = Cpu::nanosecondsOf($this->worker->pid);
            usleep(self::PAUSE_US);
            if ($this->worker->isIdle() && Cpu::nanosecondsOf($this->worker->pid) === $cpuNs) {
                return $cpuNs;
            }
        } while (time() < $deadline);
        throw new \RuntimeException("$this->name: the worker does not come to rest");
    }
}
