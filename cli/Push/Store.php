<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Profile;

/** What one kind of server wants to be sent, and how it says yes. */
interface Store
{
    /** @return list<Request> all of which must be accepted */
    public function requests(Profile $profile): array;

    public function accepted(Response $response): bool;
}
