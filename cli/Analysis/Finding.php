<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Text\Format;

/** Something to fix, or that stands out in a profile: the evidence, the place, the remedy and what that saves. */
final class Finding
{
    /** What saves less of all the time is not worth a change. */
    public const LEAST_SHARE = 0.01;

    /**
     * @param string $code a stable word for programs
     * @param list<string|array{name: string}> $sentence the evidence: texts, and the functions that it names. A
     *     `file:line` is a text by itself, so that a page can link it
     * @param array{view?: string, metric?: string, search?: string} $link the report's state that shows more
     * @param int|float|null $saving the microseconds that the remedy saves over all the requests; null if not time
     * @param ?string $file with `$line`, where to make the change
     * @param ?string $remedy what to change; null for a remark, which is not listed under "What to fix"
     * @param ?string $topic what tells it from other findings with its code, if not the functions that it names
     * @param list<string> $routes where it occurs, the costliest first. Findings::of() fills them in
     * @param ?array{runs: int, of: int, worst: string} $occurrence if it is that of one run among several files: how
     *     many of them have it, and the file that the sentence is about
     */
    public function __construct(
        public readonly string $code,
        public readonly string $title,
        public readonly array $sentence,
        public readonly array $link,
        public readonly int|float|null $saving = null,
        public readonly ?string $file = null,
        public readonly ?int $line = null,
        public readonly ?string $remedy = null,
        public readonly ?string $topic = null,
        public readonly array $routes = [],
        public readonly ?array $occurrence = null,
    ) {
    }

    /** A copy with other values for the constructor's named arguments. */
    public function with(mixed ...$changes): self
    {
        // @phpstan-ignore argument.type (the constructor checks them)
        return new self(...$changes + get_object_vars($this));
    }

    /** The same, as the worst of so many among all the files. */
    public function among(int $runs, int $of, string $noun, string $worst): self
    {
        $lead = sprintf('In %s of %s %s; at worst: ', number_format($runs), number_format($of), $noun);
        $sentence = [$lead, ...$this->sentence, " See $worst"];
        return $this->with(sentence: $sentence, occurrence: compact('runs', 'of', 'worst'));
    }

    /** Without the name of the worst file, for a page that links to it. */
    public function withoutWorst(): self
    {
        return $this->occurrence === null ? $this : $this->with(sentence: array_slice($this->sentence, 0, -1));
    }

    /** The same for the same fault in another release, so it holds no figure and no line, not even a closure's. */
    public function identity(): string
    {
        return "$this->code " . preg_replace('/(\.php):\d+/', '$1', $this->topic ?? implode(' ', $this->functions()));
    }

    /** `file:line`, or as much of it as is known. */
    public function place(): ?string
    {
        return Format::place($this->file, $this->line);
    }

    /** `saves 12.0 ms (8.1%)`; null if it saves no known time. */
    public function gain(int|float $whole): ?string
    {
        $saves = $this->code === Findings\HotSpots::CODE ? 'saves up to' : 'saves';
        return $this->saving === null
            ? null
            : sprintf('%s %s (%s)', $saves, Format::time($this->saving), Format::share($this->saving, max(1, $whole)));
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
