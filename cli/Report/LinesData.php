<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Lines;
use Xprof\Cli\Terminal\Text;

/** The functions' lines, as viewer/model/data.js describes them. */
final class LinesData
{
    /**
     * @param array<int> $ids the functions' numbers, by name
     * @return list<array<string, mixed>>
     */
    public static function of(Lines $lines, array $ids): array
    {
        $clean = static fn (?string $text) => $text === null ? null : Text::clean($text);
        $compact = static fn (array $row) => array_filter(
            ['line' => $row['line'], 'text' => $clean($row['text']), 'template' => $row['template']] + $row['costs'],
            static fn (int|string|null $value) => $value !== null,
        );
        return array_map(static fn (array $listing) => [
            'fn' => $ids[$listing['name']],
            'file' => $clean($listing['file']),
            'template' => $clean($listing['template']),
            'notes' => array_map($clean, $listing['notes']),
            'rows' => array_map($compact, $listing['rows']),
        ], $lines->all());
    }
}
