<?php

declare(strict_types=1);

namespace Xprof\Cli\Attach;

use Xprof\Cli\Failure;

/** The connection to a process. src/process/attach_server.h has the protocol. */
final class Connection
{
    private const GREETING_S = 5;
    /** Walking a large heap takes a while. */
    private const OVERTIME_S = 130;
    private const POLL_US = 200000;

    private string $received = '';

    /** @param resource $socket */
    private function __construct(private readonly mixed $socket, private readonly int $pid, private float $deadline)
    {
    }

    public static function open(Target $target, float $seconds, string $flags): self
    {
        $socket = @stream_socket_client($target->address, $code, $cause, self::GREETING_S)
            ?: throw new Failure("cannot reach process $target->pid: $cause");
        stream_set_read_buffer($socket, 0);
        @fwrite($socket, (int) ceil($seconds * 1000) . " $flags\n");
        $connection = new self($socket, $target->pid, microtime(true) + self::GREETING_S);
        if ($connection->next() === null) {
            throw new Failure("process $target->pid hung up; another `xprof attach` may be profiling it");
        }
        $connection->deadline = microtime(true) + $seconds + self::OVERTIME_S;
        return $connection;
    }

    /** Has the process send what it has now. */
    public function endEarly(): void
    {
        @stream_socket_shutdown($this->socket, STREAM_SHUT_WR);
    }

    /** @return ?array{string, string} a message's kind and body; null after the last whole one */
    public function next(): ?array
    {
        do {
            $hasHead = preg_match('/^(\w+) (\d+)\n/', substr($this->received, 0, 64), $head) === 1;
            if ($hasHead && strlen($this->received) >= $end = strlen($head[0]) + (int) $head[2]) {
                $body = substr($this->received, strlen($head[0]), (int) $head[2]);
                $this->received = substr($this->received, $end);
                return [$head[1], $body];
            }
        } while ($this->receive());
        return null;
    }

    /** False at the end. */
    private function receive(): bool
    {
        do {
            if (microtime(true) > $this->deadline) {
                throw new Failure("process $this->pid does not answer; it may be stopped, as by Ctrl-Z or a debugger");
            }
            [$read, $none] = [[$this->socket], null];
        } while (!@stream_select($read, $none, $none, 0, self::POLL_US));
        $bytes = (string) @fread($this->socket, 1 << 20);
        $this->received .= $bytes;
        return $bytes !== '';
    }
}
