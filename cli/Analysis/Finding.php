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
     * @param ?array{runs: int, of: int, worst: string} $occurrence if it is that of one run among several files: how
     *     many of them have it, and the file that the sentence is about
     */
    public function __construct(
        public readonly string $code,
        public readonly string $title,
        public readonly array $sentence,
        public readonly array $link,
        public readonly ?array $occurrence = null,
    ) {
    }

    /** The same, as the worst of so many among all the files. */
    public function among(int $runs, int $of, string $noun, string $worst): self
    {
        $lead = sprintf('In %s of %s %s; at worst: ', number_format($runs), number_format($of), $noun);
        $sentence = [$lead, ...$this->sentence, " See $worst"];
        return new self($this->code, $this->title, $sentence, $this->link, compact('runs', 'of', 'worst'));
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
