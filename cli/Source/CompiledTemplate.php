<?php

declare(strict_types=1);

namespace Xprof\Cli\Source;

/** The PHP code that a template engine made of one template. It is only read, never run. */
interface CompiledTemplate
{
    /** Null if the code is not of this engine. */
    public static function of(string $code): ?self;

    /** The template that this line of the code comes from. */
    public function path(int $line): ?string;

    /** The template's line for this line of the code; null unless it is certain. `$source` is where it is now. */
    public function line(int $line, string $source): ?int;
}
