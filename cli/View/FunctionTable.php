<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Table;
use Xprof\Cli\Text\Format;

/** Functions with their own and total cost in one metric, and what else there is room for. */
final class FunctionTable
{
    /** Those that get a column if there is room, the most useful first. */
    private const OTHER_METRICS = [Metric::WALL, Metric::CPU, Metric::AT_PEAK, Metric::ALLOCATED, Metric::MEMORY];

    /** @param list<string> $names */
    public static function print(Figures $figures, array $names, Measure $order, Output $out): void
    {
        $sorted = $figures->metrics[$order->metric->key];
        $metric = $sorted->isInclusive ? $sorted : $figures->metrics[Metric::WALL];
        $others = array_map(
            static fn (string $key) => $figures->metrics[$key],
            array_values(array_filter(array_diff(self::OTHER_METRICS, [$metric->key]), $figures->has(...))),
        );
        $packages = self::packages($figures, $names);
        $table = new Table([
            'self',
            Cells::shareHeading($metric),
            'total',
            Column::optional(Cells::shareHeading($metric)),
            $figures->metrics[Metric::CALLS]->label,
            $packages === [] ? null : Column::optional('package', isText: true),
            ...array_map(static fn (Metric $other) => Column::optional("self $other->label"), $others),
            Column::text('function'),
        ]);
        $whole = $figures->total($metric->key);
        foreach ($names as $name) {
            $own = static fn (Metric $metric) => $figures->value($name, $metric->selfKey());
            $table->add([
                ...Cells::cost($metric, $own($metric), $whole),
                ...Cells::cost($metric, $figures->value($name, $metric->key), $whole, isBlame: false),
                Format::count($figures->value($name, 'ct')),
                $packages[$name] ?? '',
                ...array_map(static fn (Metric $other) => Cells::amount($other, $own($other)), $others),
                Cells::name($figures, $name),
            ]);
        }
        $title = $sorted->isInclusive
            ? ucfirst($sorted->description) . ($order->isOwn ? ', by self cost' : ', by total cost')
            : 'Most called, with their wall time';
        $table->print($out, $title . Cells::scope($figures));
    }

    /**
     * A plugin's functions seldom have its name, so the user's own code gets a column for that where it needs one.
     *
     * @param list<string> $names
     * @return array<string> by name
     */
    private static function packages(Figures $figures, array $names): array
    {
        $own = $figures->isOwnOnly() ? array_filter($names, $figures->isOwn(...)) : [];
        $packages = array_filter(array_combine($own, array_map($figures->package(...), $own)));
        return array_diff($packages, ['application']) === [] ? [] : $packages;
    }
}
