<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

/** What a piece of text means, and its ANSI code. Only the basic colours, which the terminal's theme keeps legible. */
enum Style: string
{
    case Plain = '';
    case Strong = '1';
    case Faint = '2';
    case Bad = '31';
    case Good = '32';
    case Warning = '33';
    case Accent = '36';
}
