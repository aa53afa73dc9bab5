<?php

declare(strict_types=1);

namespace Xprof\Cli\Input;

use Xprof\Cli\Analysis\Figures;
use Xprof\Profile;

/** `--own` and `--own-path`: which code a command shows, and which is the user's. */
final class Scope
{
    /** @param list<string> $ownPaths */
    public function __construct(
        public readonly bool $isOwnOnly = false,
        public readonly array $ownPaths = [],
        private readonly ?string $sourceRoot = null,
    ) {
    }

    /** @return list<Option> */
    public static function options(): array
    {
        return [
            new Option('own', 'only your own code and the named frames; the rest counts for its nearest such caller'),
            new Option('own-path', 'files that are your own code, where the guess is wrong', 'GLOB', repeatable: true),
        ];
    }

    public static function of(Arguments $arguments): self
    {
        return new self($arguments->has('own'), $arguments->values('own-path'), $arguments->value('source-root'));
    }

    public function figures(Profile $profile): Figures
    {
        $figures = new Figures($profile, $this->ownPaths, sourceRoot: $this->sourceRoot);
        return $this->isOwnOnly ? $figures->ownOnly() : $figures;
    }
}
