<?php

// What the benchmarks use of the other profilers and of benchmarks/extensions, for the type checker.

const TIDEWAYS_XHPROF_FLAGS_CPU = 1;
const TIDEWAYS_XHPROF_FLAGS_MEMORY = 6;

function tideways_xhprof_enable(int $flags = 0): void {}

/** @return array<string, array{ct: int}> */
function tideways_xhprof_disable(): array {}

function floor_count(): void {}

/** @return array{code: int, builtins: int} */
function floor_calls(): array {}

function truth_start(int $interval_us, bool $cpu): void {}

/** @return array<string, int> */
function truth_stop(): array {}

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

/** The C library, through FFI. */
interface LibcClocks
{
    /** @return ArrayAccess<int, int> */
    public function new(string $type): ArrayAccess;

    /** @param ArrayAccess<int, int> $clock */
    public function clock_getcpuclockid(int $pid, ArrayAccess $clock): int; // phpcs:ignore PSR1.Methods

    /** @param ArrayAccess<int, int> $time */
    public function clock_gettime(int $clock, ArrayAccess $time): int; // phpcs:ignore PSR1.Methods
}
