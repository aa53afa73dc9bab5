<?php

// Laravel's queue worker. For each line that it reads, it runs a job that renders that page of the shop, and prints
// the CPU time of the job in nanoseconds.

declare(strict_types=1);

use Benchmark\Web\Cpu;
use Illuminate\Contracts\Http\Kernel;
use Illuminate\Http\Request;
use Illuminate\Queue\Jobs\SyncJob;
use Illuminate\Queue\WorkerOptions;

require dirname(__DIR__) . '/src/autoload.php';
require getenv('XPROF_TEST_LARAVEL') . '/vendor/autoload.php';

$app = require getenv('XPROF_TEST_LARAVEL') . '/bootstrap/app.php';
$kernel = $app->make(Kernel::class);
$kernel->bootstrap();
$app->instance('page', new class ($kernel) {
    public function __construct(private readonly Kernel $kernel)
    {
    }

    public function fire(SyncJob $job, string $path): void
    {
        $response = $this->kernel->handle(Request::create(str_replace('/index.php', '', $path)));
        $response->isOk() || throw new RuntimeException("$path has failed");
    }
});

while ($path = trim((string) fgets(STDIN))) {
    $job = new SyncJob($app, json_encode(['job' => 'page', 'data' => $path]), 'sync', 'default');
    $start = Cpu::nanosecondsOf(getmypid());
    $app['queue.worker']->process('sync', $job, new WorkerOptions());
    echo Cpu::nanosecondsOf(getmypid()) - $start, "\n";
}
