<?php

// Stands in for Workerman.

namespace Workerman {
    class Worker
    {
        public static function runAll(callable $onMessage, array $messages): void
        {
            $connection = new Connection\TcpConnection();
            $connection->onMessage = $onMessage;
            array_map($connection->baseRead(...), $messages);
        }
    }
}

namespace Workerman\Protocols {
    class Http
    {
        public static function decode(string $buffer, object $connection): mixed
        {
            return str_contains($buffer, "\r\n") ? (object) ['buffer' => $buffer] : $buffer;
        }

        public static function encode(mixed $response, object $connection): void
        {
        }
    }
}

namespace Workerman\Connection {
    use Workerman\Protocols\Http;

    class TcpConnection
    {
        public mixed $onMessage;

        public function baseRead(string $buffer): void
        {
            try {
                ($this->onMessage)($this, Http::decode($buffer, $this));
            } catch (\Exception) {
            }
        }

        public function send(mixed $response): void
        {
            Http::encode($response, $this);
        }
    }
}
