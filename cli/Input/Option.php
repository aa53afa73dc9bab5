<?php

declare(strict_types=1);

namespace Xprof\Cli\Input;

/** One option of a command. */
final class Option
{
    /**
     * @param string $name without its dashes
     * @param ?string $value what the help calls its value, such as FILE; null if it takes none
     * @param ?string $short one letter
     * @param ?string $alias another long name
     */
    public function __construct(
        public readonly string $name,
        public readonly string $help,
        public readonly ?string $value = null,
        public readonly ?string $short = null,
        public readonly bool $required = false,
        public readonly bool $repeatable = false,
        public readonly ?string $alias = null,
    ) {
    }

    public static function json(): self
    {
        return new self('json', 'print JSON, with times in microseconds and memory in bytes');
    }

    public static function where(): self
    {
        $help = "only such profiles: route=/api/*, 'duration>500ms', 'status>=500', 'age<1h'; give any number";
        return new self('where', $help, 'CONDITION', repeatable: true);
    }

    /** @return list<self> `--own` and `--own-path` */
    public static function scope(): array
    {
        return [
            new self('own', 'only your own code and the named frames; the rest counts for its nearest such caller'),
            new self('own-path', 'files that are your own code, where the guess is wrong', 'GLOB', repeatable: true),
        ];
    }

    public static function sourceRoot(): self
    {
        return new self('source-root', "the folder that the profile's paths start from, if it has moved", 'DIR');
    }

    public static function limit(int $default): self
    {
        return new self('limit', "the most rows in a table; 0 for all (default $default; in JSON, all)", 'N', 'n');
    }

    /** As the help lists it: `-o, --output FILE`. */
    public function signature(): string
    {
        $names = "--$this->name" . ($this->alias === null ? '' : ", --$this->alias");
        return ($this->short === null ? '    ' : "-$this->short, ") . rtrim("$names $this->value");
    }
}
