<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\HeaviestPath;
use Xprof\Cli\Terminal\Column;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Table;

/** The heaviest path, in a summary. */
final class PathTable
{
    private const LEAST_SHARE = 0.1;
    private const FIRST_STEPS = 2;

    /** @param int $lastSteps a longer path is shown by its first steps and so many last ones */
    public static function print(Figures $figures, string $metric, int $lastSteps, Output $out): void
    {
        $costs = $figures->tree()->inclusive($metric);
        $steps = self::steps($figures, $costs);
        if (count($steps) < 2) {
            return;
        }
        $isDirect = !$figures->hasFramework() && !$figures->isOwnOnly()
            && !in_array(false, array_column($steps, 'isDirect'), true);
        $heading = $isDirect ? 'each calls the next' : 'each leads to the next';
        $table = new Table([Column::figure('total'), Column::figure('%'), Column::text($heading)]);
        $skipped = max(0, count($steps) - $lastSteps) - self::FIRST_STEPS;
        foreach ($steps as $index => $step) {
            if ($skipped < 2 || $index < self::FIRST_STEPS || $index >= self::FIRST_STEPS + $skipped) {
                $cost = Cells::cost($figures->metrics[$metric], $step['cost'], $costs[0], isBlame: false);
                $table->add([...$cost, Cells::name($figures, $step['name'])]);
            } elseif ($index === self::FIRST_STEPS) {
                $table->add(['', '', "… $skipped more"]);
            }
        }
        $isEstimate = $figures->meta['stacks'] === 'estimated';
        $out->heading('The heaviest path' . ($isEstimate ? ', estimated from the edges' : ''));
        $table->print($out);
    }

    /**
     * Without `main()`, and with a function that calls itself only once. A path that ends in a template goes on only
     * to a builtin: the rest is the template's engine and its compiled code.
     *
     * @param list<int> $costs by node
     * @return list<array{name: string, cost: int|float, isDirect: bool, nodes: list<int>}>
     */
    private static function steps(Figures $figures, array $costs): array
    {
        $steps = [];
        $previous = Figures::MAIN;
        $isInTemplate = false;
        foreach (HeaviestPath::in($figures)->by($costs, self::LEAST_SHARE) as $step) {
            $name = $figures->tree()->names[$step['nodes'][0]];
            if ($name !== $previous && !($isInTemplate && $figures->isUserCode($name) && !$figures->isOwn($name))) {
                $steps[] = ['name' => $previous = $name] + $step;
                $isInTemplate = $figures->isPlumbing($name) ? $isInTemplate : $figures->kind($name) === 'view';
            }
        }
        return $steps;
    }
}
