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
    /** A library that passes on this much of a template's cost is taken for its engine. */
    private const ENGINE_SHARE = 0.9;

    /** @param int $lastSteps a longer path is shown by its first steps and so many last ones */
    public static function print(Figures $figures, string $metric, int $lastSteps, Output $out): void
    {
        $costs = $figures->tree()->inclusive($metric);
        $steps = self::steps($figures, $metric);
        if (count($steps) < 2) {
            return;
        }
        $isDirect = !$figures->hasFramework() && !$figures->isOwnOnly()
            && !in_array(false, array_column($steps, 'isDirect'), true);
        $heading = $isDirect ? 'each calls the next' : 'each leads to the next';
        $table = new Table(['total', '%', Column::text($heading)]);
        $skipped = max(0, count($steps) - $lastSteps) - self::FIRST_STEPS;
        foreach ($steps as $index => $step) {
            if ($skipped < 2 || $index < self::FIRST_STEPS || $index >= self::FIRST_STEPS + $skipped) {
                $cost = Cells::cost($figures->metrics[$metric], $step['cost'], $costs[0], isBlame: false);
                $table->add([...$cost, Cells::name($figures, $step['name'])]);
            } elseif ($index === self::FIRST_STEPS) {
                $table->add(['', '', "… $skipped more"]);
            }
        }
        $table->print($out, 'The heaviest path' . ($figures->isEstimate() ? ', estimated from the edges' : ''));
    }

    /**
     * Without `main()`, and with a function that calls itself only once. Below a template, its engine and its
     * compiled code are left out.
     *
     * @return list<array{name: string, cost: int|float, isDirect: bool, nodes: list<int>}>
     */
    public static function steps(Figures $figures, string $metric): array
    {
        $steps = [];
        $previous = Figures::MAIN;
        $tree = $figures->tree();
        $path = (new HeaviestPath($tree->parents, $tree->names, HeaviestPath::libraries($figures)))
            ->by($tree->inclusive($metric), self::LEAST_SHARE);
        $templateCost = INF;
        foreach ($path as $index => $step) {
            $name = $tree->names[$step['nodes'][0]];
            $isCompiled = $figures->package($name) === 'application';
            $isEngine = isset($path[$index + 1]) && $step['cost'] >= $templateCost * self::ENGINE_SHARE;
            if (!$figures->isLibrary($name)) {
                $templateCost = $figures->kind($name) === 'view' ? $step['cost'] : INF;
            } elseif ($templateCost < INF && $figures->isUserCode($name) && ($isCompiled || $isEngine)) {
                continue;
            }
            if ($name !== $previous) {
                $steps[] = ['name' => $previous = $name] + $step;
            }
        }
        return $steps;
    }
}
