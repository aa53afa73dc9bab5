<?php

declare(strict_types=1);

namespace Xprof\Cli\Doctor;

enum Verdict: string
{
    case Fine = 'ok';
    /** xprof works, but less well than it could. */
    case Advice = 'note';
    case Problem = 'PROBLEM';
}
