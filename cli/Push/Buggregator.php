<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Profile;

/** Buggregator's profiler module: the edges in JSON, with whole numbers only and tags that are always a map. */
final class Buggregator implements Store
{
    public function __construct(private readonly ?Token $token, private readonly string $application)
    {
    }

    public function requests(Profile $profile): array
    {
        $meta = $profile->meta();
        $document = [
            'profile' => Edges::of($profile),
            'app_name' => $this->application,
            'hostname' => $meta['host'] ?? '',
            'date' => (int) ($meta['started_at'] ?? time()),
            'tags' => (object) ($meta['labels'] + array_filter(['subject' => $meta['subject']], is_string(...))),
        ];
        return [Request::json('/api/profiler/store', $document, headers: $this->token?->header() ?? [])];
    }

    public function accepted(Response $response): bool
    {
        return $response->isSuccess();
    }
}
