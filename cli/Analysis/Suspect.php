<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Analysis\Traffic\Run;

/** One sign of trouble, such as a statement that one backtrace repeats, added up over the runs that show it. */
final class Suspect
{
    /** The number of files that show it. */
    public int $files = 0;
    /** The microseconds that it took over all the traffic. */
    public float $cost = 0;
    /** @var array<true> the routes of those files, as keys of RouteTimes */
    public array $routes = [];
    /** The microseconds that it took in the worst run. */
    public int $most = -1;

    /**
     * @param class-string<Rule> $rule what can tell, from one of the runs, whether it is a finding
     * @param ?string $statement what that finding must name
     * @param Run $worst the run in which it took longest
     */
    public function __construct(public readonly string $rule, public readonly ?string $statement, public Run $worst)
    {
    }

    /** @param int $time what it took in the file */
    public function add(Run $run, string $route, int $time): void
    {
        $this->files++;
        $this->cost += $time * $run->weight / $run->meta['runs'];
        $this->routes[$route] = true;
        if ($time > $this->most) {
            [$this->most, $this->worst] = [$time, $run];
        }
    }
}
