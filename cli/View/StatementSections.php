<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** What `summary`, `show` and `top` print about queries, requests and Redis commands. */
final class StatementSections
{
    /** A call path takes about as much room as this many rows of a table. */
    private const ROWS_PER_PATH = 5;

    private readonly Figures $figures;

    public function __construct(Figures $figures, private readonly Output $out)
    {
        $this->figures = $figures->all();
    }

    public function costliest(int $count): void
    {
        $statements = $this->figures->statements();
        if ($statements->costliest === []) {
            return;
        }
        $whole = $this->figures->total(Metric::WALL);
        $isGuess = $this->figures->isEstimate() && count($this->figures->profile->backtraces()) === 0;
        $from = Column::optional($isGuess ? 'probably from' : 'mostly from', isText: true);
        $table = new Table(['time', '%', 'calls', $from, Column::text('statement')]);
        $shown = array_slice($statements->costliest, 0, $count);
        foreach ($shown as $row) {
            $cost = Cells::cost($this->figures->metrics[Metric::WALL], $row['elapsed'], $whole);
            $table->add([
                ...$row['isConcurrent'] ? [Format::time($row['elapsed']), '*'] : $cost,
                Format::count($row['ct']),
                $row['isScattered'] ? 'several places' : $row['at'] ?? Cells::name($this->figures, "{$row['caller']}"),
                $row['name'],
            ]);
        }
        $this->out->heading(sprintf(
            'Queries and requests: %s in %s, %s distinct',
            Format::count(array_sum(array_column($statements->costliest, 'ct'))),
            Format::time($statements->time),
            Format::count(count(array_filter(array_column($statements->costliest, 'ct')))),
        ));
        $table->print($this->out);
        if (in_array(true, array_column($shown, 'isConcurrent'), true)) {
            $this->out->paragraph('* Ran alongside other requests, so these times overlap.', '  ', Style::Faint);
        }
    }

    /** The lines that ran a statement, and the call paths to them. */
    public function origins(string $name, ?int $limit): void
    {
        $backtraces = $this->figures->statements()->backtraces;
        $lines = $backtraces->lines($backtraces->of($name));
        $whole = array_sum(array_column($backtraces->of($name), 'elapsed'));
        $wall = $this->figures->metrics[Metric::WALL];
        $this->durations([$name]);
        if ($lines !== []) {
            $table = new Table(['time', '% of it', 'calls', Column::text('line')]);
            foreach (array_slice($lines, 0, $limit) as $line) {
                $table->add([...Cells::cost($wall, $line['wt'], $whole), Format::count($line['ct']), $line['at']]);
            }
            $table->print($this->out, 'Run from', count($lines) - ($limit ?? count($lines)));
        }

        $paths = array_filter($backtraces->paths($name), static fn (array $path) => $path['frames'] !== []);
        $shown = array_slice($paths, 0, $limit === null ? null : max(1, intdiv($limit, self::ROWS_PER_PATH)));
        foreach ($shown as $path) {
            $table = new Table([Column::text('line'), Column::text('function')]);
            foreach ($path['frames'] as $frame) {
                $table->add([$frame['at'] ?? '?', $frame['template'] ? '(a template)' : $frame['function']]);
            }
            $cost = Format::counted($path['ct'], 'call') . ', ' . Format::time($path['wt']);
            $table->print($this->out, "Call path in your code, innermost first: $cost");
        }
        Table::printRest(count($paths) - count($shown), $this->out);
    }

    /**
     * The tables of functions count each moment once, so they cannot show how long a concurrent request took.
     *
     * @param list<string> $names
     */
    public function durations(array $names): void
    {
        $requests = array_filter($names, fn (string $name) => $this->figures->kind($name) === 'http');
        foreach ($requests === [] ? [] : $this->figures->statements()->costliest as $row) {
            if ($row['isConcurrent'] && in_array($row['name'], $requests, true)) {
                $took = "{$row['name']} took " . Format::time($row['elapsed']);
                $this->out->note("$took, alongside other requests. The wait counts once, as http::{concurrent}.");
            }
        }
    }
}
