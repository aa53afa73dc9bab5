<?php

// Octane's worker, with the client of its own tests in place of a server.

declare(strict_types=1);

use Illuminate\Http\Request;
use Laravel\Octane\ApplicationFactory;
use Laravel\Octane\RequestContext;
use Laravel\Octane\Testing\Fakes\FakeClient;
use Laravel\Octane\Worker;

require __DIR__ . '/vendor/autoload.php';

$worker = new Worker(new ApplicationFactory(__DIR__), new FakeClient([]));
$worker->boot();
foreach (['/slow/1?token=secret', '/failing/2', '/plain/3', '/missing'] as $uri) {
    usleep(200_000);
    $worker->handle(Request::create($uri), new RequestContext());
}
