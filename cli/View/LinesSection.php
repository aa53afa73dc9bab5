<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Lines;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Cell;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;

/**
 * What `show` prints of a function's lines: its source, with each line's share.
 *
 * @phpstan-import-type Listing from Lines
 */
final class LinesSection
{
    private const HOW = 'For the cost of each line, sample it: '
        . 'xprof run --flags sample -d xprof.interval_us=1000 SCRIPT';

    public function __construct(private readonly Figures $figures, private readonly Output $out)
    {
    }

    /** @param list<Listing> $listings */
    public function print(string $name, array $listings, string $key): void
    {
        $figures = $this->figures;
        if (!$figures->meta['sampled']) {
            if ($figures->isUserCode($name) && $figures->knowsFiles()) {
                $this->out->line();
                $this->out->paragraph(self::HOW, style: Style::Faint);
            }
            return;
        }
        foreach ($listings as $listing) {
            $this->listing($name, $listing, $figures->metrics[$key === Metric::CPU ? $key : Metric::WALL]);
        }
        if ($listings === [] && $name !== Figures::MAIN && $figures->isUserCode($name)) {
            $this->out->line();
            $this->out->paragraph('The profile has no lines for it.', style: Style::Faint);
        }
    }

    /** @param Listing $listing */
    private function listing(string $shown, array $listing, Metric $metric): void
    {
        $isTemplate = $listing['template'] !== null;
        $table = new Table([
            // With --own, a function's self cost includes the libraries that it calls, and a line's does not.
            $this->figures->isOwnOnly() ? null : Column::optional('self'),
            'total',
            '% of it',
            $isTemplate ? 'template' : null,
            'line',
            Column::text(''),
        ]);
        // A template's blocks and closures are parts of it, unless they also ran outside it.
        $all = $this->figures->all();
        $whole = max($all->value($shown, $metric->key), $all->value($listing['name'], $metric->key));
        $next = null;
        foreach ($listing['rows'] as ['line' => $line, 'costs' => $costs, 'text' => $text, 'template' => $origin]) {
            if ($text !== null && $line !== ($next ?? $line)) {
                $table->add(['', '', '', '', new Cell('⋮', Style::Faint), '']);
            }
            $own = $costs[$metric->key] ?? 0;
            $table->add([
                $own > 0 ? Cells::amount($metric, $own) : '',
                ...$costs === [] ? ['', ''] : Cells::cost($metric, $costs["total_$metric->key"], $whole),
                "$origin",
                new Cell("$line", Style::Faint),
                new Cell($text ?? '', $costs === [] ? Style::Faint : Style::Plain),
            ]);
            $next = $line + 1;
        }
        $isElsewhere = $listing['name'] !== $shown || $listing['file'] !== $this->figures->file($shown);
        $this->out->heading('Lines' . ($isElsewhere ? " of {$listing['file']}" : '') . ", by {$metric->description}");
        if ($isTemplate) {
            $this->out->paragraph("Compiled from {$listing['template']}", style: Style::Faint);
        }
        $table->print($this->out);
        array_map($this->out->note(...), $listing['notes']);
    }
}
