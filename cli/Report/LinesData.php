<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Lines;
use Xprof\Cli\Text\Text;

/**
 * The functions' lines, as viewer/model/data.js describes them.
 *
 * @phpstan-import-type Row from Lines
 */
final class LinesData
{
    /**
     * @param array<int> $ids the functions' numbers, by name
     * @return list<array<string, mixed>>
     */
    public static function of(Lines $lines, array $ids): array
    {
        return array_map(static fn (array $listing) => [
            'fn' => $ids[$listing['name']],
            'file' => Text::clean($listing['file']),
            'template' => $listing['template'] === null ? null : Text::clean($listing['template']),
            'notes' => array_map(Text::clean(...), $listing['notes']),
            'rows' => array_map(self::row(...), $listing['rows']),
        ], $lines->all());
    }

    /**
     * @param Row $row
     * @return array<string, int|float|string> without the keys that have no value
     */
    private static function row(array $row): array
    {
        $text = $row['text'] === null ? null : Text::clean($row['text']);
        $data = ['line' => $row['line'], 'text' => $text, 'template' => $row['template']] + $row['costs'];
        return array_filter($data, static fn (mixed $value) => $value !== null);
    }
}
