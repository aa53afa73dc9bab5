<?php

// What the benchmarks use of the other profilers, for the type checker.

function tideways_xhprof_enable(int $flags = 0): void {}

/** @return array<string, array{ct: int}> */
function tideways_xhprof_disable(): array {}

class ExcimerProfiler
{
    public function setPeriod(float $seconds): void {}

    public function start(): void {}

    public function stop(): void {}

    public function getLog(): ExcimerLog {}
}

class ExcimerLog
{
    /** @return array<string, array{self: int, inclusive: int}> */
    public function aggregateByFunction(): array {}
}
