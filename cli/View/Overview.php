<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Notes;
use Xprof\Cli\Analysis\Outcome;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;
use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;

/** The lines above a profile's tables: what was profiled, the totals, and everything doubtful. */
final class Overview
{
    private const LONGEST_SUBJECT = 200;

    public static function print(Figures $figures, Output $out): void
    {
        $meta = $figures->meta;
        self::printSubject($meta['subject'], $meta['labels'], $out);
        $out->paragraph(self::totals($figures));
        $remarks = [[Outcome::overhead($meta), Style::Faint], [Outcome::ending($meta), Style::Warning]];
        foreach ($remarks as [$text, $style]) {
            if ($text !== null) {
                $out->paragraph(ucfirst($text) . '.', style: $style);
            }
        }
        array_map($out->note(...), Notes::onFigures($meta));
    }

    /** @param array<string> $labels */
    public static function printSubject(?string $subject, array $labels, Output $out): void
    {
        if ($subject !== null) {
            $subject = Text::shorten(Text::clean($subject), min($out->width(), self::LONGEST_SUBJECT));
            $out->line($out->paint($subject, Style::Strong));
        }
        if ($labels !== []) {
            $out->paragraph(Format::labels($labels), style: Style::Faint);
        }
    }

    public static function totals(Figures $figures): string
    {
        $parts = [];
        $isOne = $figures->total(Metric::CALLS) === 1;
        $phrases = [
            'wt' => '%s',
            'cpu' => '%s of CPU',
            'ct' => ($figures->countsCalls() ? '%s call' : '%s sample') . ($isOne ? '' : 's'),
            'pmu' => 'memory peak +%s',
            'alloc' => '%s allocated',
            'at_peak' => '%s held at the peak',
            'live' => '%s held at the end',
        ];
        if ($figures->has(Metric::AT_PEAK)) {
            unset($phrases['pmu']);
        } elseif (isset($figures->meta['peak_hidden'])) {
            $phrases['pmu'] = 'memory peak ' . ($figures->total(Metric::PEAK_GROWTH) > 0 ? '+%s or more' : 'unknown');
        }
        foreach ($phrases as $key => $phrase) {
            if ($figures->has($key)) {
                $runs = in_array($key, Metric::LEVELS, true) ? $figures->meta['runs'] : 1;
                $amount = Format::of($figures->metrics[$key]->unit, $figures->total($key) / $runs);
                $parts[] = sprintf($phrase, $amount) . ($runs > 1 ? ' per run' : '');
            }
        }
        $sum = $figures->meta['runs'] > 1 ? 'The sum of ' . Format::runs($figures->meta) . ': ' : '';
        return $sum . implode(', ', $parts);
    }
}
