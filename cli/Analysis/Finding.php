<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** Something that stands out in a profile, said in one sentence. */
final class Finding
{
    /**
     * @param string $code a stable word for programs
     * @param list<string|array{name: string}> $sentence texts, and the functions that it names
     * @param array{view?: string, metric?: string, search?: string} $link the report's state that shows more
     */
    public function __construct(
        public readonly string $code,
        public readonly string $title,
        public readonly array $sentence,
        public readonly array $link,
    ) {
    }

    public function text(): string
    {
        return implode('', array_map(static fn ($part) => is_string($part) ? $part : $part['name'], $this->sentence));
    }

    /** @return list<string> the names of the functions in it, in its order */
    public function functions(): array
    {
        return array_column(array_filter($this->sentence, is_array(...)), 'name');
    }
}
