<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Profile;

/** Which code is shown, and which is the user's own. */
final class Scope
{
    /** @param list<string> $ownPaths */
    public function __construct(
        public readonly bool $isOwnOnly = false,
        public readonly array $ownPaths = [],
        private readonly ?string $sourceRoot = null,
    ) {
    }

    public function figures(Profile $profile): Figures
    {
        return $this->isOwnOnly ? $this->allFigures($profile)->ownOnly() : $this->allFigures($profile);
    }

    public function allFigures(Profile $profile): Figures
    {
        return new Figures($profile, $this->ownPaths, sourceRoot: $this->sourceRoot);
    }
}
