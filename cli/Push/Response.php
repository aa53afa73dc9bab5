<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

final class Response
{
    /** @param array<string, string> $headers by name in lower case */
    public function __construct(
        public readonly int $status,
        public readonly array $headers,
        public readonly string $body,
    ) {
    }

    /** A login page or a store's front end answers 200 as well, and has stored nothing. */
    public function isSuccess(): bool
    {
        return intdiv($this->status, 100) === 2 && preg_match('/^\s*<(!doctype|html)/i', $this->body) !== 1;
    }

    /** @return array<mixed> empty unless the body is a JSON object */
    public function json(): array
    {
        $document = json_decode($this->body, true);
        return is_array($document) ? $document : [];
    }
}
