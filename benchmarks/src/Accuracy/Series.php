<?php

declare(strict_types=1);

namespace Benchmark\Accuracy;

use Benchmark\Web\Host;
use Benchmark\Web\Report;

/** The runs of one program under one set-up. */
final class Series
{
    /** @var list<float> by round */
    public array $wallUs = [];
    /** @var list<float> by round; empty if CPU time is not recorded */
    public array $cpuUs = [];
    /** @var array<string, float> by function, in the last run */
    public array $calls = [];
    /** @var array<string, float> by function, over all runs */
    private array $self = [];

    public function __construct(public readonly Host $host, private readonly Program $program)
    {
        for ($i = 0; $i < $program->warmUpRequests(); $i++) {
            $this->host->visit($program->path());
        }
    }

    /** Runs the program once more, and returns its result. */
    public function measure(): string
    {
        $result = $this->program->resultIn($this->host->visit($this->program->path())->response);
        $reading = Report::take($this->host->site, Reading::class);
        $this->wallUs[] = $reading->wallUs;
        if ($reading->cpuUs !== null) {
            $this->cpuUs[] = $reading->cpuUs;
        }
        $this->calls = $reading->calls;
        foreach ($reading->self as $name => $cost) {
            $this->self[$name] = ($this->self[$name] ?? 0.0) + $cost;
        }
        return $result;
    }

    /** @return array<string, float> each function's percentage of all self time */
    public function shares(): array
    {
        $total = array_sum($this->self) ?: throw new \RuntimeException("{$this->host->name} has measured nothing");
        return array_map(static fn (float $cost): float => 100 * $cost / $total, $this->self);
    }
}
