<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

/** One client: its request as it arrives, then the response as it leaves. Dropping it closes the stream. */
final class Connection
{
    /** A merge names each file in the URL, and this is as long as browsers let one be. */
    private const MAX_REQUEST_BYTES = 2 << 20;
    private const CHUNK_BYTES = 1 << 18;

    private string $received = '';
    private ?Task $task = null;
    private ?string $response = null;
    private int $sent = 0;

    /** @param resource $stream */
    public function __construct(public readonly mixed $stream)
    {
        stream_set_blocking($stream, false);
        stream_set_read_buffer($stream, 0);
    }

    public function isAnswered(): bool
    {
        return $this->response !== null;
    }

    public function isWorking(): bool
    {
        return $this->task !== null;
    }

    /**
     * Reads or writes as much as it can without waiting, or works on the response for one turn.
     *
     * @param \Closure(Request): Response $answer
     * @return bool whether there is more to do
     */
    public function advance(\Closure $answer): bool
    {
        if ($this->response !== null) {
            $written = @fwrite($this->stream, substr($this->response, $this->sent, self::CHUNK_BYTES));
            return $written !== false && ($this->sent += $written) < strlen($this->response);
        }
        $more = @fread($this->stream, self::CHUNK_BYTES);
        try {
            $this->task ??= $this->receive("$more", $answer);
            $response = $this->task?->advance();
        } catch (Refusal $refusal) {
            $response = Response::text($refusal->status, $refusal->getMessage());
        }
        if ($response === null) {
            return !feof($this->stream);
        }
        [$this->task, $this->response] = [null, $response->bytes()];
        return true;
    }

    /**
     * @param \Closure(Request): Response $answer
     * @return ?Task null until the request is whole
     */
    private function receive(string $more, \Closure $answer): ?Task
    {
        $head = strstr($this->received .= $more, "\r\n\r\n", true);
        if ($head === false) {
            $isTooLong = strlen($this->received) > self::MAX_REQUEST_BYTES;
            return $isTooLong ? throw new Refusal(431, 'The request is too long.') : null;
        }
        $request = Request::parse($head);
        return new Task(static fn () => $answer($request));
    }
}
