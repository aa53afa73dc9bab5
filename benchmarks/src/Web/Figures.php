<?php

declare(strict_types=1);

namespace Benchmark\Web;

use Benchmark\Statistics;

/** What one set-up has cost, with one figure of each kind for each generation of workers. */
final class Figures
{
    /** @var list<float> */
    public array $cpuNs = [];
    /** @var list<float> */
    public array $cpuRatios = [];
    /** @var list<float> */
    public array $totalRatios = [];
    /** @var list<float> */
    public array $latencyRatios = [];
    public ?Calls $calls = null;
    public ?int $fileBytes = null;

    public function add(Trial $trial, Trial $base): void
    {
        $this->cpuNs[] = Statistics::median($trial->cpuNs);
        $this->cpuRatios[] = Statistics::medianRatio($trial->cpuNs, $base->cpuNs);
        $this->totalRatios[] = array_sum($trial->cpuNs) / array_sum($base->cpuNs);
        $this->latencyRatios[] = Statistics::medianRatio($trial->latencyNs, $base->latencyNs);
        $this->fileBytes = $trial->profile === null ? null : (int) filesize($trial->profile);
        $this->calls ??= $trial->countCalls();
    }
}
