<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Input\SourceChoice;
use Xprof\Profile;

/** The HTML report of a profile, or of its difference from a base. */
final class Report
{
    /** @param list<string> $problems why call graphs are missing from it */
    private function __construct(public readonly string $html, public readonly array $problems)
    {
    }

    /**
     * A page that needs nothing else, with a call graph for each metric.
     *
     * @param Tally|NoiseData $eachFile what has seen the files that were added up; the latter for a comparison
     */
    public static function standalone(
        Profile $profile,
        ?Profile $base,
        Scope $scope,
        SourceChoice $source,
        Tally|NoiseData $eachFile = new Tally(),
    ): self {
        $data = self::data($profile, $base, $scope, $eachFile);
        $start = static fn (Profile $calls) => array_map(
            static fn (string $metric) => new CallGraph($calls, $metric),
            array_combine($data->metrics(), $data->metrics()),
        );
        $running = [$start($profile), $data->hasOwn() ? $start($data->figures->ownOnly()->calls) : []];
        $tables = $data->toArray($source);
        $finish = static fn (CallGraph $graph) => $graph->finish();
        [$graphs, $ownGraphs] = [array_map($finish, $running[0]), array_map($finish, $running[1])];
        $page = $tables + ['graphs' => $graphs, 'ownGraphs' => $ownGraphs, 'graphUrl' => null]
            + ['swap' => $data->swapped()];
        $problems = array_values(array_unique(array_column($graphs, 'problem')));
        return new self(Page::render('report.js', $page, false), $problems);
    }

    /**
     * A page that asks for its call graphs, by adding `&metric=…&around=…&own=1` to this URL.
     *
     * @param ?string $swapUrl where the same comparison is with its sides swapped
     * @param string $directory what the files' paths start with
     */
    public static function served(
        Profile $profile,
        ?Profile $base,
        string $graphUrl,
        ?string $swapUrl,
        string $directory,
        Tally|NoiseData $eachFile,
    ): self {
        $page = self::data($profile, $base, new Scope(), $eachFile)->toArray(directory: $directory)
            + ['graphs' => [], 'ownGraphs' => [], 'graphUrl' => $graphUrl, 'swap' => $swapUrl];
        return new self(Page::render('report.js', $page, true), []);
    }

    private static function data(Profile $profile, ?Profile $base, Scope $scope, Tally|NoiseData $eachFile): PageData
    {
        $before = $base === null ? null : new Figures($base, $scope->ownPaths);
        return new PageData(new Figures($profile, $scope->ownPaths), $before, $scope->isOwnOnly, $eachFile);
    }
}
