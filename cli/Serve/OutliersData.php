<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Outliers\Cause;
use Xprof\Cli\Analysis\Outliers\Outliers;
use Xprof\Cli\Analysis\Outliers\Search;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Text\Format;
use Xprof\Cli\View\ListPage;

/** What `outliers` found, as viewer/listing/outliers.js reads it. */
final class OutliersData
{
    private const MOST_ROWS = 100;

    private readonly Outliers $outliers;

    public function __construct(private readonly Search $search, private readonly Folders $folders)
    {
        $this->outliers = $search->outliers;
    }

    /** @return array<string, mixed> */
    public function toArray(): array
    {
        $outliers = $this->outliers;
        return [
            'key' => $this->search->key,
            'root' => $this->search->meta['after']['root'],
            'notes' => $this->search->notes,
            'routes' => $this->routes(),
            'causes' => array_map($this->cause(...), $this->first($outliers->causes() ?: $outliers->causes(false))),
            'statements' => array_map($this->row(...), $this->first($outliers->statements())),
            'calls' => array_map($this->row(...), $this->first($outliers->busier())),
            'labels' => $this->first($outliers->labels()),
        ];
    }

    /**
     * @template Row
     * @param list<Row> $rows
     * @return list<Row> none if there is no difference to explain
     */
    private function first(array $rows): array
    {
        return $this->outliers->extraTime() >= 1 ? array_slice($rows, 0, self::MOST_ROWS) : [];
    }

    /** @return list<array<string, mixed>> */
    private function routes(): array
    {
        $id = fn (Run $run) => $this->folders->id($run->file);
        return array_map(static fn (array $route) => [
            'route' => $route['split']->group->key ?? ListPage::NO_KEY,
            'runs' => $route['split']->group->runs,
            'typical' => $route['typical'],
            'slow' => $route['slow'],
            'typicalFiles' => array_map($id, $route['split']->typicalSample()),
            'slowFiles' => array_map($id, $route['split']->slowSample()),
        ], $this->outliers->routes);
    }

    /** @return array<string, mixed> */
    private function cause(Cause $cause): array
    {
        return [
            'share' => $this->outliers->shareOf($cause->name),
            'extra' => $cause->time,
            'route' => $cause->route,
            'worst' => $this->folders->id($cause->worst),
            'caller' => $cause->caller,
            'mostlyIn' => $cause->mostlyIn,
            'seenIn' => $cause->seenIn,
            'slowRuns' => $cause->slowRuns,
        ] + $this->row($cause->name);
    }

    /** @return array<string, mixed> */
    private function row(string $name): array
    {
        ['file' => $file, 'line' => $line, 'route' => $route, 'worst' => $worst] = $this->outliers->sources[$name];
        return [
            'name' => $name,
            'place' => Format::place($file, $line),
            'route' => $route,
            'worst' => $this->folders->id($worst),
            'extra' => $this->outliers->of($name, Metric::WALL)['change'],
            'calls' => isset($this->outliers->metrics[Metric::CALLS])
                ? $this->outliers->of($name, Metric::CALLS)
                : null,
        ];
    }
}
