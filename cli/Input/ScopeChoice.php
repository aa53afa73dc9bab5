<?php

declare(strict_types=1);

namespace Xprof\Cli\Input;

use Xprof\Cli\Analysis\Scope;

/** `--own` and `--own-path`. */
final class ScopeChoice
{
    /** @return list<Option> */
    public static function options(): array
    {
        return [
            new Option('own', 'only your own code and the named frames; the rest counts for its nearest such caller'),
            new Option('own-path', 'files that are your own code, where the guess is wrong', 'GLOB', repeatable: true),
        ];
    }

    public static function of(Arguments $arguments): Scope
    {
        return new Scope($arguments->has('own'), $arguments->values('own-path'), $arguments->value('source-root'));
    }
}
