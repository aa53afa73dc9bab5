<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Places;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/** The cycle collector took much of the time. */
final class CostlyCollector implements Rule
{
    public const CODE = 'collector';

    public function find(Figures $figures): iterable
    {
        $collector = $figures->collector();
        $gc = $figures->meta['gc'];
        if ($gc === null || $collector === null || !$collector->isCostly) {
            return;
        }
        $sentence = [
            sprintf(
                'Collecting cycles took %s (%s) and freed %s%s',
                Format::time($gc['wt']),
                Format::share($collector->share, 1),
                $collector->isWasteful ? 'only ' : '',
                Format::counted($gc['collected'], 'value'),
            ),
            ...$collector->trigger === null ? [] : [', longest under ', ['name' => $collector->trigger]],
            '.',
        ];
        $finding = new Finding(self::CODE, 'Collector', $sentence, ['view' => 'memory']);
        yield $collector->isWasteful ? $finding->with(
            ...(new Places($figures))->ofFunction((string) $collector->trigger),
            saving: $figures->value('{gc}', Metric::WALL) ?: $gc['wt'],
            remedy: 'Call gc_disable() before that work, and gc_enable() after it.',
        ) : $finding;
    }
}
