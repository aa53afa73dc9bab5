<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Site\Application;

/** One worker that serves one application under one set-up, and the figures of its requests so far. */
final class Trial
{
    /** By then the JIT has compiled the hottest code. */
    private const JIT_WARM_UP_REQUESTS = 20;

    public readonly Host $host;
    /** @var list<float> by round */
    public array $cpuNs = [];
    /** @var list<float> by round */
    public array $latencyNs = [];
    /** The path of the last profile that was saved. */
    public ?string $profile = null;
    private ?FullFolder $folder = null;

    public function __construct(
        string $name,
        public readonly Setup $setup,
        private readonly Application $application,
        int $rounds,
    ) {
        $this->host = new Host($name, $application, [
            ...$setup->settings,
            'auto_prepend_file="' . dirname(__DIR__, 2) . '/requests/prepend.php"',
            "bench.profiler=\"$setup->profiler\"",
        ]);
        $this->request();
        $this->folder = $setup->saves ? new FullFolder($this->host->site, Host::WARM_UP_REQUESTS + $rounds) : null;
        for ($i = 1; $i < ($setup->usesJit() ? self::JIT_WARM_UP_REQUESTS : Host::WARM_UP_REQUESTS); $i++) {
            $this->request();
        }
    }

    /** Measures one request, and returns the content of the page. */
    public function measure(): string
    {
        $visit = $this->request();
        $this->cpuNs[] = $visit->cpuNs;
        $this->latencyNs[] = $visit->latencyNs;
        return $this->application->contentOf($visit->response);
    }

    /** Counts the calls in one more request. Null if the set-up records none. */
    public function countCalls(): ?Calls
    {
        if ($this->setup->profiler === 'none') {
            return null;
        }
        $this->request(['X-Count-Calls: 1']);
        return Report::take($this->host->site, Calls::class);
    }

    /** @param list<string> $headers */
    private function request(array $headers = []): Visit
    {
        $visit = $this->host->visit($this->application->page(), $headers);
        $this->application->contentOf($visit->response);
        $this->profile = $this->folder?->expectNew();
        if (!$this->setup->saves && glob("{$this->host->site->profiles}/xprof-auto-*")) {
            throw new \RuntimeException("{$this->host->name} has saved a profile");
        }
        return $visit;
    }
}
