<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

/** A table's column: figures on the right, or text on the left that is shortened to fit. */
final class Column
{
    public function __construct(
        public readonly string $heading,
        public readonly bool $isText = false,
        public readonly bool $isOptional = false,
    ) {
    }

    /** Optional columns are dropped, from the right, when the text would have too little room. */
    public static function optional(string $heading, bool $isText = false): self
    {
        return new self($heading, $isText, true);
    }

    public static function text(string $heading): self
    {
        return new self($heading, true, false);
    }
}
