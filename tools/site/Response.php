<?php

declare(strict_types=1);

namespace Site;

final class Response
{
    /** @param array<string, string> $headers by name in lower case */
    private function __construct(
        public readonly int $status,
        public readonly array $headers,
        public readonly string $body,
    ) {
    }

    public static function parse(string $text): self
    {
        [$head, $body] = explode("\r\n\r\n", $text, 2) + ['', ''];
        preg_match_all('/^([\w-]+): ([^\r]*)/m', $head, $fields);
        $status = (int) substr($head, strlen('HTTP/1.1 '), 3);
        return new self($status, array_change_key_case(array_combine($fields[1], $fields[2])), $body);
    }
}
