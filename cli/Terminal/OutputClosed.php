<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

/** Nobody reads the output any more. */
final class OutputClosed extends \RuntimeException
{
}
