<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Backtraces;
use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Findings;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Text\Text;
use Xprof\Cli\View\FindingList;

/**
 * The results of the analyses, with functions as the page numbers them.
 *
 * @phpstan-import-type Line from Backtraces
 */
final class FindingsData
{
    public const NONE = [
        'list' => [],
        'waiting' => [],
        'statements' => [],
        'repeats' => [],
        'holders' => [],
        'collector' => null,
    ];

    private const MOST_LINES = 50;

    /**
     * @param array<int> $ids by name
     * @param string $directory that of the files if the page is served, and can link to them
     */
    public function __construct(
        private readonly Figures $figures,
        private readonly array $ids,
        private readonly Tally $tally,
        private readonly string $directory,
    ) {
    }

    /** @return array<string, mixed> */
    public function toArray(): array
    {
        $figures = $this->figures;
        $collector = $figures->collector();
        return Text::cleanAll([
            'list' => array_map($this->finding(...), Findings::of($figures, $this->tally)),
            // After running out of memory, time is not what the reader is looking for.
            'firstMetric' => (Memory::wasExhausted($figures) ? Memory::peakMetric($figures) : null)
                ?? $figures->wallMetric(),
            'waiting' => array_map($this->numbered(...), $figures->waiting()->byFunction),
            'statements' => array_map($this->statement(...), $figures->statements()->costliest),
            'repeats' => array_map(
                fn (array $row) => $this->statement(['loop' => $row['loop'] ?? $row['caller']] + $row),
                $figures->statements()->repeated,
            ),
            'holders' => $this->holders(),
            'collector' => $collector === null ? null : $this->numbered(get_object_vars($collector)),
        ]);
    }

    /** @return array<string, mixed> */
    private function finding(Finding $finding): array
    {
        $worst = $this->directory === '' ? null : $finding->occurrence['worst'] ?? null;
        $parts = ($worst === null ? $finding : $finding->withoutWorst())->sentence;
        return [
            'title' => $finding->title,
            'sentence' => array_map(fn ($part) => is_string($part) ? $part : $this->ids[$part['name']], $parts),
            'worst' => rawurlencode(substr("$worst", strlen($this->directory))),
            'link' => (object) $finding->link,
            'gain' => $finding->gain($this->figures->total(Metric::WALL)),
            'at' => (string) $finding->place(),
            'routes' => $this->figures->meta['runs'] > 1 ? FindingList::routes($finding) : '',
            'remedy' => $finding->remedy,
        ];
    }

    /**
     * @param array{lines: list<Line>, at?: ?string, loopAt?: ?string, ...} $row
     * @return array<mixed>
     */
    private function statement(array $row): array
    {
        return [
            'lines' => array_slice($row['lines'], 0, self::MOST_LINES),
            'lineCount' => count($row['lines']),
            'at' => $row['at'] ?? '',
            'loopAt' => $row['loopAt'] ?? '',
        ] + $this->numbered(array_diff_key($row, ['at' => null, 'loopAt' => null, 'code' => null]));
    }

    /** @return array<string, mixed> by metric */
    private function holders(): array
    {
        $holders = [];
        foreach ([Memory::peakMetric($this->figures), Metric::LIVE, Metric::ALLOCATED] as $key) {
            if ($key !== null && $this->figures->has($key)) {
                $holders[$key] = array_map($this->numbered(...), Memory::holders($this->figures, $key));
            }
        }
        return $holders;
    }

    /**
     * @param array<mixed> $row in which every text is a function's name
     * @return array<mixed>
     */
    private function numbered(array $row): array
    {
        $numbered = [];
        foreach ($row as $key => $value) {
            $numbered[$key === 'name' ? 'fn' : $key] = is_string($value) ? $this->ids[$value] : $value;
        }
        return $numbered;
    }
}
