<?php

declare(strict_types=1);

namespace Xprof\Cli\Input;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Lines;
use Xprof\Cli\Source\Sources;

/** Whether source code is shown beside a profile's lines, and where it is looked for. */
final class SourceChoice
{
    public function __construct(public readonly bool $isShown = false, private readonly ?string $root = null)
    {
    }

    public static function rootOption(): Option
    {
        return new Option('source-root', "the folder that the profile's paths start from, if it has moved", 'DIR');
    }

    public static function of(Arguments $arguments, bool $isShown): self
    {
        return new self($isShown, $arguments->value('source-root'));
    }

    public function lines(Figures $figures): Lines
    {
        return new Lines($figures, new Sources($figures->meta, $figures->functions, $this->root), $this->isShown);
    }
}
