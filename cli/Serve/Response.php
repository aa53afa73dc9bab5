<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Text\Text;

final class Response
{
    private const REASONS = [
        200 => 'OK',
        202 => 'Accepted',
        400 => 'Bad Request',
        403 => 'Forbidden',
        404 => 'Not Found',
        405 => 'Method Not Allowed',
        422 => 'Unprocessable Content',
        431 => 'Request Header Fields Too Large',
        500 => 'Internal Server Error',
    ];

    private function __construct(
        private readonly int $status,
        private readonly string $type,
        private readonly string $body,
    ) {
    }

    public static function html(string $page, int $status = 200): self
    {
        return new self($status, 'text/html', $page);
    }

    /** @param array<mixed> $value */
    public static function json(array $value): self
    {
        return new self(200, 'application/json', json_encode($value, JSON_THROW_ON_ERROR));
    }

    public static function metrics(string $text): self
    {
        return new self(200, 'text/plain; version=0.0.4', $text);
    }

    public static function text(int $status, string $message): self
    {
        return new self($status, 'text/plain', Text::clean($message) . "\n");
    }

    public function bytes(): string
    {
        return implode("\r\n", [
            "HTTP/1.1 $this->status " . self::REASONS[$this->status],
            "Content-Type: $this->type; charset=utf-8",
            'Content-Length: ' . strlen($this->body),
            'Allow: GET',
            'Cache-Control: no-store',
            'Connection: close',
            "Content-Security-Policy: frame-ancestors 'none'",
            'Cross-Origin-Resource-Policy: same-origin',
            'X-Content-Type-Options: nosniff',
            '',
            $this->body,
        ]);
    }
}
