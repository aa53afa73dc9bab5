<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Figures;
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
    public static function of(Figures $figures, bool $showsSource, array $ids): array
    {
        return Text::cleanAll(array_map(static fn (array $listing) => [
            'fn' => $ids[$listing['name']],
            'file' => $listing['file'],
            'template' => $listing['template'],
            'notes' => $listing['notes'],
            'rows' => array_map(self::row(...), $listing['rows']),
        ], (new Lines($figures, $showsSource))->all()));
    }

    /**
     * @param Row $row
     * @return array<string, int|float|string> without the keys that have no value
     */
    private static function row(array $row): array
    {
        $data = ['line' => $row['line'], 'text' => $row['text'], 'template' => $row['template']] + $row['costs'];
        return array_filter($data, static fn (mixed $value) => $value !== null);
    }
}
