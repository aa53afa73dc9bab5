<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Profile;

/** XHGui's import: one JSON document, with the request described as its own collector would. */
final class Xhgui implements Store
{
    public function __construct(private readonly ?Token $token)
    {
    }

    public function requests(Profile $profile): array
    {
        $meta = $profile->meta();
        $subject = $meta['subject'] ?? 'unknown';
        [$method, $url] = preg_match('~^([A-Z]+) (/.*)$~sD', $subject, $parts) === 1
            ? [$parts[1], $parts[2]]
            : ['CLI', $subject];
        $startedAtUs = (int) round(($meta['started_at'] ?? microtime(true)) * 1e6);
        $seconds = intdiv($startedAtUs, 1_000_000);
        $document = [
            'profile' => Edges::of($profile),
            'meta' => [
                'url' => $url,
                // XHGui groups runs by this.
                'simple_url' => preg_replace('~(?<=/)\d+(?=/|$)~D', '{id}', $url),
                'get' => (object) [],
                'env' => (object) $meta['labels'],
                'SERVER' => [
                    'REQUEST_TIME' => $seconds,
                    'REQUEST_TIME_FLOAT' => $startedAtUs / 1e6,
                    'REQUEST_METHOD' => $method,
                    'SERVER_NAME' => $meta['host'] ?? '',
                ],
                'request_ts_micro' => ['sec' => $seconds, 'usec' => $startedAtUs % 1_000_000],
            ],
        ];
        return [Request::json('/run/import', $document, $this->token === null ? [] : ['token' => $this->token->text])];
    }

    public function accepted(Response $response): bool
    {
        return $response->isSuccess() && ($response->json()['ok'] ?? false) === true;
    }
}
