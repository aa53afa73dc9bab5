<?php

require_once __DIR__ . '/page.inc';

/** `xprof serve` on a free port, until the test ends. */
final class Served
{
    public string $address;

    public function __construct(string ...$directories)
    {
        $command = xprof_command(['serve', '--port', '0', ...$directories]);
        $process = proc_open($command, [1 => ['pipe', 'w'], 2 => tmpfile()], $pipes, getcwd());
        register_shutdown_function(fn () => proc_terminate($process));
        $this->address = substr(trim(fgets($pipes[1])), strlen('http://'), -1);
    }

    public function connect()
    {
        return stream_socket_client("tcp://$this->address");
    }

    /** @return array{int, string} the status and the body */
    public function send(string $bytes): array
    {
        $stream = $this->connect();
        fwrite($stream, $bytes);
        [$head, $body] = explode("\r\n\r\n", stream_get_contents($stream), 2);
        return [(int) explode(' ', $head)[1], $body];
    }

    public function get(string $target, ?string $host = null): array
    {
        return $this->send("GET $target HTTP/1.1\r\nHost: " . ($host ?? $this->address) . "\r\n\r\n");
    }

    public function data(string $target): array
    {
        return page_data($this->get($target)[1]);
    }
}
