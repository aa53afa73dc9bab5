<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Profile;

/** What one kind of server wants to be sent, and what its answers mean. */
abstract class Store
{
    /** @return list<Request> the profile's parts, the same ones each time; all must be accepted */
    abstract public function requests(Profile $profile): array;

    public function accepted(Response $response): bool
    {
        return $response->isSuccess();
    }

    /** What a refusal says of its cause. A proxy or a wrong setting can cause most statuses for every profile alike. */
    public function blame(Response $response): Blame
    {
        return match ($response->status) {
            413 => Blame::Profile,
            408, 429, 502, 503, 504 => Blame::Outage,
            400, 409, 414, 415, 422, 431, 500 => Blame::StoreOrProfile,
            default => Blame::Unknown,
        };
    }

    /** The limit of the store's that this profile is known to break, where the answer does not tell. */
    public function brokenLimit(Profile $profile, Response $response): ?string
    {
        return null;
    }

    /** @return ?list<Request> the same parts in a form that may avoid this refusal, if there is one */
    public function secondChoice(Profile $profile, Response $response): ?array
    {
        return null;
    }

    /** Without the tokens and email addresses that files from xprof 0.1 have in it. */
    protected static function subject(Profile $profile): ?string
    {
        $subject = $profile->meta()['subject'];
        return $subject === null ? null : Profile::withoutIds($subject, keepsNumbers: true);
    }
}
