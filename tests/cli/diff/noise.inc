<?php

require_once __DIR__ . '/../list/traffic.inc';

use Xprof\Cli\Analysis\Noise\Samples;

function normal(): float
{
    return sqrt(-2 * log(mt_rand(1, 1 << 30) / (1 << 30))) * cos(2 * M_PI * mt_rand() / mt_getrandmax());
}

/**
 * One run of 60 functions, from 4 ms down. Each time varies by 6%, and the whole run by 10%. One time in fifty is
 * interrupted for milliseconds, and every tenth function is skipped in half of the runs.
 */
function noisy_run(float $slowness, array $factors): array
{
    $slowness *= exp(0.1 * normal());
    $times = [];
    for ($i = 1; $i <= 60; $i++) {
        $time = 4000 / $i * $slowness * ($factors["f$i"] ?? 1) * exp(0.06 * normal());
        if ($i % 10 !== 0 || mt_rand(0, 1)) {
            $times["f$i"] = (int) ($time + (mt_rand(1, 50) === 1 ? 3000 * exp(normal()) : 0));
        }
    }
    return $times;
}

/** @param Closure(int): array $run gives the times by name */
function samples(int $runs, Closure $run): Samples
{
    $samples = new Samples(['self_wt']);
    for ($i = 0; $i < $runs; $i++) {
        $edges = ['main()' => ['ct' => 1, 'wt' => array_sum($times = $run($i))]];
        foreach ($times as $name => $time) {
            $edges["main()==>$name"] = ['ct' => 1, 'wt' => $time];
        }
        $samples->add("$i.xprof", Xprof\Profile::fromEdges($edges));
    }
    return $samples;
}
