<?php

declare(strict_types=1);

namespace Xprof\Cli\Text;

enum Unit: string
{
    case Count = 'count';
    case Microseconds = 'microseconds';
    case Bytes = 'bytes';
}
