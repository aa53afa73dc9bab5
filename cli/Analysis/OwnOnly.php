<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Profile;

/**
 * A profile without its libraries, for Figures::ownOnly().
 *
 * @phpstan-import-type Functions from Figures
 */
final class OwnOnly
{
    public readonly Profile $profile;
    /** @var Functions */
    private readonly array $kept;

    /** Without files nothing tells the user's code from the rest, so all is kept. */
    public function __construct(private readonly Figures $all)
    {
        $isKept = static fn (int|string $name) => !$all->isLibrary("$name");
        $knowsFiles = $all->knowsFiles();
        $this->kept = $knowsFiles ? array_filter($all->functions, $isKept, ARRAY_FILTER_USE_KEY) : $all->functions;
        $this->profile = $knowsFiles ? $all->profile->withOnly(array_keys($this->kept)) : $all->profile;
    }

    /**
     * Only self costs change, so calls and totals stay exact even where the stacks are not.
     *
     * @return Functions
     */
    public function functions(): array
    {
        $functions = $this->kept;
        $changed = array_filter($this->all->metrics, static fn (Metric $metric) => $metric->isInclusive);
        $keys = array_flip(array_map(static fn (Metric $metric) => $metric->selfKey(), $changed));
        foreach (array_intersect_key($this->profile->functions(precise: true), $functions) as $name => $row) {
            $functions[$name] = array_replace($functions[$name], array_intersect_key($row, $keys));
        }
        return $functions;
    }

    /** @return list<string> what makes the figures doubtful */
    public function notes(): array
    {
        return match (true) {
            !$this->all->knowsFiles() => ['The profile names no files, so nothing tells your own code from the rest.'],
            $this->all->meta['stacks'] === 'exact' => [],
            default => [
                "The stacks are {$this->all->meta['stacks']}, so it is an estimate which of your functions the "
                    . "libraries worked for: self costs and callers. A function's calls and total are exact.",
            ],
        };
    }
}
