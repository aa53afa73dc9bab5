<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

/** What a refusal says of the next attempt, and of the next profile. */
enum Blame
{
    /** The address, the token or the network: the next profile would fare no better. */
    case Setup;
    /** The store is busy or down for now. */
    case Outage;
    /** An internal error: XHGui has no other word for a database that is down, or a profile it cannot store. */
    case OutageOrProfile;
    /** The store will never take this profile. */
    case Profile;
    case Unknown;
}
