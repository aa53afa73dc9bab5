<?php

// What the benchmarks use of the other profilers, for the type checker.

function tideways_xhprof_enable(int $flags = 0): void {}

/** @return array<string, array{ct: int}> */
function tideways_xhprof_disable(): array {}
