<?php

// ReactPHP's server on loopback, and its client in the same loop. With `promises`, the handler uses no fiber.

declare(strict_types=1);

use Psr\Http\Message\ServerRequestInterface;
use React\EventLoop\Loop;
use React\Http\Browser;
use React\Http\HttpServer;
use React\Http\Message\Response;
use React\Promise\Deferred;
use React\Promise\PromiseInterface;
use React\Socket\SocketServer;
use React\Stream\ThroughStream;
use Workers\Work;

use function React\Async\async;
use function React\Async\await;

require __DIR__ . '/vendor/autoload.php';

$tick = static function (): PromiseInterface {
    $done = new Deferred();
    Loop::addTimer(0.01, static fn () => $done->resolve(null));
    return $done->promise();
};

// A request for /held/... stays open until the client lets it go.
$arrived = $released = new Deferred();
$pause = static function (ServerRequestInterface $request) use (&$arrived, &$released, $tick): PromiseInterface {
    xprof_label('case', basename($request->getUri()->getPath()));
    if (!str_starts_with($request->getUri()->getPath(), '/held/')) {
        return $tick();
    }
    Loop::futureTick(static fn () => $arrived->resolve(null));
    return $released->promise();
};
$answer = static function (ServerRequestInterface $request): Response {
    $case = basename($request->getUri()->getPath());
    return Response::plaintext(Work::$case());
};
$handler = ($argv[1] ?? '') === 'promises'
    ? static fn (ServerRequestInterface $request) => $pause($request)->then(static fn () => $answer($request))
    : async(static function (ServerRequestInterface $request) use ($pause, $answer): Response {
        await($pause($request));
        return await(async($answer)($request));
    });

$socket = new SocketServer('127.0.0.1:0');
(new HttpServer($handler))->listen($socket);
$base = str_replace('tcp:', 'http:', (string) $socket->getAddress());
$client = (new Browser())->withRejectErrorResponse(false)->withBase($base);

async(static function () use ($client, $tick, &$arrived, &$released): void {
    await($client->get('/slow?token=secret'));
    await($client->get('/failing'));

    $posted = $client->post('/plain', ['Content-Length' => '4'], $body = new ThroughStream());
    await($tick());
    $body->end('late');
    await($posted);

    foreach (['plain' => ['slow', 'failing'], 'failing' => ['plain']] as $case => $others) {
        [$arrived, $released] = [new Deferred(), new Deferred()];
        $held = $client->get("/held/$case");
        await($arrived->promise());
        foreach ($others as $other) {
            await($client->get("/$other"));
        }
        $released->resolve(null);
        await($held);
    }

    [$arrived, $released] = [new Deferred(), new Deferred()];
    $abandoned = $client->get('/held/slow');
    await($arrived->promise());
    $abandoned->cancel();
    await($tick());
    await($client->get('/plain'));
})()->finally(Loop::stop(...));
Loop::run();
