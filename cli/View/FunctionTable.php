<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Measure;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Format;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Table;

/** Functions with their own and total cost in one metric, and what else there is room for. */
final class FunctionTable
{
    /** @param list<string> $names */
    public static function print(Figures $figures, array $names, Measure $order, Output $out): void
    {
        $isByCalls = $figures->selfKey($order->metric) === 'ct';
        $metric = $isByCalls ? Metric::Wall : $order->metric;
        $others = array_values(array_filter(
            [Metric::Wall, Metric::Cpu, Metric::AtPeak, Metric::Allocated, Metric::Memory],
            static fn (Metric $other) => $other !== $metric && $figures->has($other),
        ));
        $table = new Table([
            Column::figure('self'),
            Column::figure(Cells::shareHeading($metric)),
            Column::figure('total'),
            Column::optional(Cells::shareHeading($metric)),
            Column::figure(Cells::label($figures, Metric::Calls)),
            ...array_map(static fn (Metric $other) => Column::optional("self {$other->label()}"), $others),
            Column::text('function'),
        ]);
        $whole = $figures->total($metric);
        foreach ($names as $name) {
            $own = static fn (Metric $metric) => $figures->value($name, $figures->selfKey($metric));
            $table->add([
                ...Cells::cost($metric, $own($metric), $whole),
                ...Cells::cost($metric, $figures->value($name, $metric->value), $whole, isBlame: false),
                Format::count($figures->value($name, 'ct')),
                ...array_map(static fn (Metric $other) => Cells::amount($other, $own($other)), $others),
                Cells::name($figures, $name),
            ]);
        }
        $out->heading(self::title($order, $isByCalls));
        $table->print($out);
    }

    private static function title(Measure $order, bool $isByCalls): string
    {
        if ($isByCalls) {
            return 'Most called, with their wall time';
        }
        $what = $order->metric === Metric::Calls ? 'samples' : $order->metric->description();
        return ucfirst($what) . ($order->isOwn ? ', by self cost' : ', by total cost');
    }
}
