<?php

declare(strict_types=1);

namespace Benchmark\Accuracy;

use Benchmark\Web\Host;
use Site\Application;
use Site\Response;

/** What is run in each request: an application's page, or one of benchmarks/workloads. */
final class Program
{
    private readonly ?Application $application;

    public function __construct(public readonly string $name)
    {
        $this->application = Application::tryFrom($name);
    }

    /** @param list<string> $settings */
    public function host(string $setup, array $settings): Host
    {
        $scripts = dirname(__DIR__, 2) . '/accuracy';
        if ($this->application) {
            $settings[] = "auto_prepend_file=\"$scripts/prepend.php\"";
        }
        // Laravel's site has all the extensions that the workloads need.
        return new Host("$this->name, $setup", $this->application ?? Application::Laravel, $settings, [
            'workload.php' => '<?php require ' . var_export("$scripts/workload.php", true) . ';',
        ]);
    }

    public function path(): string
    {
        return $this->application?->page() ?? "/own/workload.php?$this->name";
    }

    /** Enough for the reference's noise to fall below a tenth. A request is short, and has thousands of functions. */
    public function usualRounds(): int
    {
        return $this->application ? 300 : 30;
    }

    /** A workload's page warms up by itself. */
    public function warmUpRequests(): int
    {
        return $this->application ? Host::WARM_UP_REQUESTS : 0;
    }

    /** What must be the same under every set-up. */
    public function resultIn(Response $response): string
    {
        return $this->application?->contentOf($response) ?? $response->body;
    }
}
