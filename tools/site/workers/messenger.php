<?php

declare(strict_types=1);

use Symfony\Component\EventDispatcher\EventDispatcher;
use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\EventListener\StopWorkerOnMessageLimitListener;
use Symfony\Component\Messenger\Handler\HandlersLocator;
use Symfony\Component\Messenger\MessageBus;
use Symfony\Component\Messenger\Middleware\HandleMessageMiddleware;
use Symfony\Component\Messenger\Stamp\DelayStamp;
use Symfony\Component\Messenger\Transport\InMemory\InMemoryTransport;
use Symfony\Component\Messenger\Worker;

require __DIR__ . '/vendor/autoload.php';

$transport = new InMemoryTransport();
$transport->send(new Envelope(new Workers\Slow()));
$transport->send(new Envelope(new Workers\Failing()));
$transport->send(new Envelope(new Workers\Plain(), [new DelayStamp(1000)]));

$handlers = new HandlersLocator(['*' => [static fn (object $message): mixed => $message->handle()]]);
$events = new EventDispatcher();
$events->addSubscriber(new StopWorkerOnMessageLimitListener(3));
(new Worker(['memory' => $transport], new MessageBus([new HandleMessageMiddleware($handlers)]), $events))->run();
