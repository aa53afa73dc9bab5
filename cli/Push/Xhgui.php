<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Text\Text;
use Xprof\Profile;

/** XHGui's import: one JSON document, with the request described as its own collector would. */
final class Xhgui extends Store
{
    private const LARGEST_INTEGER = 2 ** 31 - 1;

    public function __construct(private readonly ?Token $token)
    {
    }

    public function requests(Profile $profile): array
    {
        $meta = $profile->meta();
        $subject = self::subject($profile) ?? 'unknown';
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
                'simple_url' => str_replace('?', '{id}', Profile::withoutIds($url)),
                'get' => (object) [],
                'env' => (object) self::environment($meta['labels']),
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

    /** SQLite and MongoDB take larger figures, so the profile is sent as it is. */
    public function brokenLimit(Profile $profile, Response $response): ?string
    {
        $isOutOfRange = $response->status === 500 && stripos($response->body, 'out of range') !== false;
        $whole = $isOutOfRange ? Edges::of($profile)[Figures::MAIN] : [];
        $metric = array_key_first(array_filter($whole, static fn (int $cost) => abs($cost) > self::LARGEST_INTEGER));
        return $metric === null
            ? null
            : "its $metric does not fit XHGui's 32-bit columns, which end at 35 minutes or 2 GiB";
    }

    /**
     * MongoDB refuses a key that is empty or holds a NUL, and older versions one with a dot or a leading dollar sign.
     *
     * @param array<string> $labels
     * @return array<string>
     */
    private static function environment(array $labels): array
    {
        $environment = [];
        foreach ($labels as $key => $value) {
            if ($key !== '') {
                $environment[(string) preg_replace('/^\$|\./', '_', Text::clean("$key"))] ??= $value;
            }
        }
        return $environment;
    }
}
