<?php

declare(strict_types=1);

namespace Xprof\Cli\Input;

/** What a command takes, for both the parser and the help. */
final class Usage
{
    /** @var list<Option> */
    public readonly array $options;

    /**
     * @param string $summary one short line, for the list of commands
     * @param list<string> $operands in order; the last may be `FILE...` (one or more) or `[ARG...]` (any number)
     * @param list<Option> $options
     * @param non-empty-array<string, string> $examples from a command line to what it does
     * @param string $details paragraphs for the command's help, which wraps them
     * @param bool $optionsFirst whether all that follows the first operand is an operand too
     */
    public function __construct(
        public readonly string $summary,
        public readonly array $operands,
        array $options,
        public readonly array $examples,
        public readonly string $details = '',
        public readonly bool $optionsFirst = false,
        public readonly bool $needsExtension = true,
    ) {
        $this->options = [...$options, new Option('help', 'show this help', short: 'h')];
    }
}
