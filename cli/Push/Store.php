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

    /** Whether the same request may succeed a little later. */
    public function isTemporary(Response $response): bool
    {
        return $response->isTemporary();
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
}
