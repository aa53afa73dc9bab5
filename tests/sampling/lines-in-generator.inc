<?php

// Prints the dearest line of a generator, of a fiber, and of a fiber that makes calls.

require __DIR__ . '/../sampling.inc';

// Each loop's safe point is on its first line.
function generate(array $list, array $twin)
{
    for ($i = 0; $i < 50; $i++) {
        $GLOBALS['round'] = $i;
        $GLOBALS['same'] = $list == $twin;
    }
    yield;
}

function compare(array $list, array $twin)
{
    for ($i = 0; $i < 50; $i++) {
        $GLOBALS['round'] = $i;
        $GLOBALS['same'] = $list == $twin;
    }
}

function callee(array $list, array $twin)
{
    $GLOBALS['same'] = $list == $twin;
}

function call(array $list, array $twin)
{
    for ($i = 0; $i < 50; $i++) {
        $GLOBALS['round'] = $i;
        callee($list, $twin);
    }
}

$lists = [range(0, 20000), range(0, 20000)];
$cases = [
    'generate' => fn () => generate(...$lists)->current(),
    'compare' => fn () => (new Fiber('compare'))->start(...$lists),
    'call' => fn () => (new Fiber('call'))->start(...$lists),
];
foreach ($cases as $name => $run) {
    xprof_enable(XPROF_FLAGS_SAMPLE, ['interval_us' => 200]);
    for ($until = cpu_us() + 100000; cpu_us() < $until;) {
        $run();
    }
    $rows = array_filter([...xprof_stop()->lines()], fn ($row) => $row['name'] === $name);
    $costs = array_column($rows, 'total_wt', 'line');
    echo "$name: ", trim(file(__FILE__)[array_search(max($costs), $costs) - 1]), "\n";
}
