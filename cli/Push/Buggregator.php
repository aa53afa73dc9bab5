<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Profile;

/** Buggregator's profiler module: the edges in JSON, with whole numbers only and tags that are always a map. */
final class Buggregator extends Store
{
    public function __construct(
        private readonly ?Token $token,
        private readonly string $application,
        private readonly string $project,
    ) {
    }

    public function requests(Profile $profile): array
    {
        $meta = $profile->meta();
        $document = [
            'profile' => Edges::of($profile),
            'app_name' => $this->application,
            'hostname' => $meta['host'] ?? '',
            'date' => (int) ($meta['started_at'] ?? time()),
            'tags' => (object) ($meta['labels'] + array_filter(['subject' => self::subject($profile)], is_string(...))),
        ];
        // Without these, it would read USER:PASSWORD as the type of event and the project, and show the project to all.
        $headers = ['X-Buggregator-Event' => 'profiler', 'X-Buggregator-Project' => $this->project];
        return [Request::json('/api/profiler/store', $document, headers: $headers + ($this->token?->header() ?? []))];
    }
}
