<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

/** One POST. */
final class Request
{
    /**
     * @param string $path what the store's address ends in; added unless it does already
     * @param array<string, string|int> $query
     * @param array<string, string> $headers
     * @param bool $isAddedUp whether the store adds it to a sum, in which a second copy could not be told or removed
     * @param list<string> $notes how it differs from the profile, for the user
     */
    public function __construct(
        public readonly string $path,
        public readonly array $query,
        public readonly array $headers,
        public readonly string $body,
        public readonly bool $isAddedUp = false,
        public readonly array $notes = [],
    ) {
    }

    /**
     * @param array<string, mixed> $document
     * @param array<string, string> $query
     * @param array<string, string> $headers
     */
    public static function json(string $path, array $document, array $query = [], array $headers = []): self
    {
        $body = json_encode($document, JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE | JSON_THROW_ON_ERROR);
        return new self($path, $query, ['Content-Type' => 'application/json'] + $headers, $body);
    }
}
