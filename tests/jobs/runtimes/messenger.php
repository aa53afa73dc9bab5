<?php

// Stands in for Messenger's worker, with a handler of batches.

namespace Symfony\Component\Messenger;

class MessageBus
{
    public function dispatch(object $envelope): void
    {
        leaf();
    }
}

class Worker
{
    public function run(object $message): void
    {
        $this->handleMessage($envelope = (object) ['message' => $message]);
        leaf();
        $this->flush($envelope);
    }

    private function handleMessage(object $envelope): void
    {
        (new MessageBus())->dispatch($envelope);
    }

    private function flush(object $envelope): void
    {
        (new MessageBus())->dispatch($envelope);
    }
}
