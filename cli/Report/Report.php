<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Analysis\Traffic\Tally;
use Xprof\Cli\Loader;
use Xprof\Profile;

/**
 * The HTML report of a profile, or of its difference from a base.
 *
 * A Reader adds up the files of one side, and shows each of them to its argument.
 *
 * @phpstan-type Reader \Closure(\Closure(string, Profile): void): Profile
 */
final class Report
{
    /** @param Tally|NoiseData $eachFile what has seen the files that were added up; the latter for a comparison */
    private function __construct(
        public readonly Profile $profile,
        private readonly ?Profile $base,
        private readonly Scope $scope,
        private readonly Tally|NoiseData $eachFile,
    ) {
    }

    /** @param Reader $read */
    public static function of(\Closure $read, Scope $scope = new Scope()): self
    {
        $tally = new Tally($scope->ownPaths, Loader::again(...));
        return new self($read($tally->add(...)), null, $scope, $tally);
    }

    /**
     * @param Reader $readBase
     * @param Reader $read
     */
    public static function comparing(\Closure $readBase, \Closure $read, Scope $scope = new Scope()): self
    {
        $noise = new NoiseData($scope->ownPaths);
        $profile = $read($noise->add(...));
        [$base, $profile] = $noise->withSameNames($readBase($noise->addBase(...)), $profile);
        return new self($profile, $base, $scope, $noise);
    }

    /**
     * A page that needs nothing else, with a call graph for each metric.
     *
     * @return array{string, list<string>} the page, and why call graphs are missing from it
     */
    public function standalone(bool $showsSource): array
    {
        $data = $this->data();
        $start = static fn (Profile $calls) => array_map(
            static fn (string $metric) => new CallGraph($calls, $metric),
            array_combine($data->metrics(), $data->metrics()),
        );
        $running = [$start($this->profile), $data->hasOwn() ? $start($data->figures->ownOnly()->calls) : []];
        $tables = $data->toArray($showsSource);
        $finish = static fn (CallGraph $graph) => $graph->finish();
        [$graphs, $ownGraphs] = [array_map($finish, $running[0]), array_map($finish, $running[1])];
        $page = $tables + ['graphs' => $graphs, 'ownGraphs' => $ownGraphs, 'graphUrl' => null]
            + ['swap' => $data->swapped()];
        $problems = array_values(array_unique(array_column($graphs, 'problem')));
        return [Page::render('report.js', $page, false), $problems];
    }

    /**
     * A page that asks for its call graphs, by adding `&metric=…&around=…&own=1` to this URL.
     *
     * @param ?string $swapUrl where the same comparison is with its sides swapped
     * @param string $directory what the files' paths start with
     */
    public function served(string $graphUrl, ?string $swapUrl, string $directory): string
    {
        $page = $this->data()->toArray(directory: $directory)
            + ['graphs' => [], 'ownGraphs' => [], 'graphUrl' => $graphUrl, 'swap' => $swapUrl];
        return Page::render('report.js', $page, true);
    }

    private function data(): PageData
    {
        $before = $this->base === null ? null : $this->scope->allFigures($this->base);
        $after = $this->scope->allFigures($this->profile);
        return new PageData($after, $before, $this->scope->isOwnOnly, $this->eachFile);
    }
}
