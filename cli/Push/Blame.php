<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

/** The likely cause of a refused upload. It decides whether to try again, and whether to go on to the next profile. */
enum Blame
{
    /** The address, the token or the network: the next profile would fare no better. */
    case Setup;
    /** The store is busy or down for now. */
    case Outage;
    /** The answer does not tell. XHGui gives the same one when its database is down and when it cannot store a profile. */
    case StoreOrProfile;
    /** The store will never take this profile. */
    case Profile;
    case Unknown;
}
