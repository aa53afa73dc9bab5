<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Figures;
use Xprof\Profile;

/** The HTML report of a profile, or of its difference from a base. */
final class Report
{
    /** @param list<string> $problems why call graphs are missing from it */
    private function __construct(public readonly string $html, public readonly array $problems)
    {
    }

    /** A page that needs nothing else, with a call graph for each metric. */
    public static function standalone(Profile $profile, ?Profile $base): self
    {
        $data = self::data($profile, $base);
        $running = array_map(static fn (string $metric) => new CallGraph($profile, $metric), $data->metrics());
        $tables = $data->toArray();
        $graphs = array_map(static fn (CallGraph $graph) => $graph->finish(), $running);
        $page = $tables + ['graphs' => array_combine($data->metrics(), $graphs), 'graphUrl' => null];
        $problems = array_values(array_unique(array_column($graphs, 'problem')));
        return new self(Page::render('report.js', $page, false), $problems);
    }

    /** A page that asks for its call graphs, by adding `&metric=…&around=…` to this URL. */
    public static function served(Profile $profile, ?Profile $base, string $graphUrl): self
    {
        $page = self::data($profile, $base)->toArray() + ['graphs' => [], 'graphUrl' => $graphUrl];
        return new self(Page::render('report.js', $page, true), []);
    }

    private static function data(Profile $profile, ?Profile $base): PageData
    {
        return new PageData(new Figures($profile), $base === null ? null : new Figures($base));
    }
}
