<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

enum Unit
{
    case Count;
    case Microseconds;
    case Bytes;
}
