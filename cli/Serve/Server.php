<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Failure;
use Xprof\Cli\Garbage;

/**
 * Just enough HTTP for one person's browser, on loopback: one GET for each connection.
 *
 * PHP's built-in server will not do. It keeps nothing between requests, so each call graph of a merge would add up all
 * its files again. It drops a request as long as that for a merge of 1,100 files. And it is a second process, which
 * without pcntl outlives a command that is killed. Here each response is a Task, and they take turns.
 */
final class Server
{
    /** Well below what select() can watch. */
    private const MAX_CONNECTIONS = 128;

    /** @var resource */
    private readonly mixed $socket;
    /** @var array<int, Connection> by their stream's id, oldest first */
    private array $connections = [];

    public function __construct(int $port, bool $orAnyPort)
    {
        $socket = @stream_socket_server("tcp://127.0.0.1:$port", $code, $reason);
        if ($socket === false && $orAnyPort) {
            $socket = @stream_socket_server('tcp://127.0.0.1:0', $code, $reason);
        }
        $this->socket = $socket ?: throw new Failure("cannot listen on port $port: $reason; choose another --port");
    }

    public function url(): string
    {
        return 'http://' . stream_socket_get_name($this->socket, false) . '/';
    }

    /** @param \Closure(Request): Response $answer */
    public function run(\Closure $answer): never
    {
        // As much as the commands have, which run in no fiber.
        ini_set('fiber.stack_size', '8M');
        while (true) {
            $this->step($answer);
            Garbage::collectIfMuch();
        }
    }

    /**
     * Waits until a connection can go on. Browsers open idle ones ahead of need, so none may hold up the others.
     *
     * @param \Closure(Request): Response $answer
     */
    private function step(\Closure $answer): void
    {
        [$reading, $writing, $working, $none] = [[$this->socket], [], [], null];
        foreach ($this->connections as $connection) {
            if ($connection->isAnswered()) {
                $writing[] = $connection->stream;
            } elseif ($connection->isWorking()) {
                $working[] = $connection->stream;
            } else {
                $reading[] = $connection->stream;
            }
        }
        if (@stream_select($reading, $writing, $none, $working === [] ? null : 0) === false) {
            return;
        }
        foreach ([...$reading, ...$writing, ...$working] as $stream) {
            $connection = $this->connections[get_resource_id($stream)] ?? null;
            if ($stream === $this->socket) {
                $this->accept();
            } elseif ($connection !== null && !$connection->advance($answer)) {
                unset($this->connections[get_resource_id($stream)]);
            }
        }
    }

    private function accept(): void
    {
        $stream = @stream_socket_accept($this->socket, 0);
        if ($stream !== false) {
            $this->connections = array_slice($this->connections, 1 - self::MAX_CONNECTIONS, preserve_keys: true);
            $this->connections[get_resource_id($stream)] = new Connection($stream);
        }
    }
}
