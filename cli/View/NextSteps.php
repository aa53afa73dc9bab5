<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Memory;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Names;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Process\Child;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Text\Text;

/** The last lines of `run`: where the profile is, and what to type next. */
final class NextSteps
{
    public static function print(Figures $figures, string $path, Output $out): void
    {
        $byMemory = $figures->has(Metric::AT_PEAK);
        $sort = $byMemory || Memory::wasExhausted($figures) ? Memory::peakMetric($figures) : null;
        $file = $path[0] === '-' ? "./$path" : $path;
        $steps = [
            ['show', ...$sort === null ? [] : ['--sort', $sort], self::suspect($figures, $sort), $file],
            ['report', '-o', preg_replace('/\.xprof$/D', '', $file) . '.html', $file],
        ];
        self::printSteps($path, $steps, $out);
        if (Memory::wasExhausted($figures) && $figures->holders()->rows === []) {
            if (!$byMemory) {
                $out->paragraph('To see who held the memory, run it again with --flags heap.', style: Style::Warning);
            }
            $out->paragraph('To see which variable kept it, add the flag holders.', style: Style::Warning);
        }
    }

    /** For `run --each`. */
    public static function ofFolder(string $path, string $slowest, Output $out): void
    {
        $prefix = $path[0] === '-' ? './' : '';
        $folder = $prefix . $path;
        self::printSteps($path, [['summary', $prefix . $slowest], ['summary', $folder], ['serve', $folder]], $out);
    }

    /** @param list<list<string>> $steps */
    private static function printSteps(string $path, array $steps, Output $out): void
    {
        $out->line();
        $out->line('Saved ' . $out->paint(Text::clean($path), Style::Strong) . '. Next:');
        foreach ($steps as $words) {
            $command = implode(' ', array_map(Text::shellWord(...), [self::program(), ...$words]));
            $out->line('  ' . $out->paint(Text::clean($command), Style::Accent));
        }
    }

    /**
     * The costliest function, or the one that runs the costliest statement, by the shortest name that `show` takes.
     *
     * @param ?string $sort the memory metric to go by; null for wall time
     */
    private static function suspect(Figures $figures, ?string $sort): string
    {
        $name = $sort === null ? null : Memory::largestHolder($figures, $sort)['name'] ?? null;
        $shown = $figures->isOwnFirst() ? $figures->ownOnly() : $figures;
        $name ??= $shown->ranked("self_{$figures->timeMetric()}")[0];
        if ($figures->isStatement($name)) {
            $name = array_column($figures->statements()->repeated, 'loop', 'name')[$name]
                ?? array_column($figures->statements()->costliest, 'caller', 'name')[$name] ?? $name;
        }
        $short = (string) preg_replace('/^[\w\\\\]*\\\\/', '', $name);
        return Names::meantBy($short, $figures->names()) === [$name] ? $short : $name;
    }

    /** `xprof` if that is this program, else a path to it. */
    private static function program(): string
    {
        $self = Arguments::ofProcess()[0];
        if (realpath(Child::onPath('xprof') ?? '/') === realpath($self)) {
            return 'xprof';
        }
        $here = getcwd() . '/';
        $self = str_starts_with($self, $here) ? substr($self, strlen($here)) : $self;
        return basename($self) === $self ? "./$self" : $self;
    }
}
