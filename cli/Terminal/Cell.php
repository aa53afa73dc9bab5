<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

use Xprof\Cli\Text\Text;

/** A table's cell. Its text is cleaned. */
final class Cell
{
    public readonly string $text;

    public function __construct(string $text, public readonly Style $style = Style::Plain)
    {
        $this->text = Text::clean($text);
    }
}
