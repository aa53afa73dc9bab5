<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

use Xprof\Cli\Failure;

/** The conditions are well formed, and no run meets them all. */
final class NoMatch extends Failure
{
}
