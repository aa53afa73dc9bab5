<?php

declare(strict_types=1);

namespace Benchmark;

/** Prints rows as they are measured. A heading's length is its column's width. */
final class Table
{
    /** @param list<string> $headings */
    public function __construct(string $title, private readonly array $headings)
    {
        echo "\n$title\n";
        $this->row(...$headings);
    }

    public function row(string ...$cells): void
    {
        $line = '';
        foreach (array_values($cells) as $i => $cell) {
            $heading = $this->headings[$i];
            $line .= '  ' . str_pad($cell, strlen($heading), ' ', $heading[0] === ' ' ? STR_PAD_LEFT : STR_PAD_RIGHT);
        }
        echo rtrim($line), "\n";
    }
}
