<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;
use Xprof\Cli\UsageError;

/** The store's URL. */
final class Address
{
    private function __construct(
        public readonly string $base,
        public readonly bool $usesTls,
        public readonly bool $isLoopback,
    ) {
    }

    public static function parse(string $url): self
    {
        // The messages leave the URL out, as it may hold a secret.
        $parts = preg_match('~^https?://[\x21-\x7E]+$~iD', $url) === 1 ? parse_url($url) : false;
        if ($parts === false || !isset($parts['host'])) {
            throw new UsageError("URL must be the store's address, starting with http:// or https://");
        }
        if (isset($parts['user']) || strpbrk($url, '?#') !== false) {
            throw new UsageError('URL may hold no user, password or query; put the secret in ' . Token::VARIABLE);
        }
        $usesTls = stripos($url, 'https:') === 0;
        if ($usesTls && !extension_loaded('openssl')) {
            throw new Failure("https needs PHP's openssl extension; load it");
        }
        $isLoopback = preg_match('/^(localhost|127(\.\d+){3}|\[::1\])$/iD', $parts['host']) === 1;
        return new self(rtrim($url, '/'), $usesTls, $isLoopback);
    }

    public function urlFor(Request $request): string
    {
        $query = http_build_query($request->query, '', '&', PHP_QUERY_RFC3986);
        return $this->base . (str_ends_with($this->base, $request->path) ? '' : $request->path)
            . ($query === '' ? '' : "?$query");
    }
}
