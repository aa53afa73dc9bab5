--TEST--
In a generator and in a fiber, a slow operation that is not a call is sampled on its own line
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!preg_match('/^Seccomp:\s+0/m', (string) @file_get_contents('/proc/self/status')), 'needs Linux without seccomp');
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function generate(array $list, array $twin)
{
    for ($i = 0; $i < 50; $i++) {
        $GLOBALS['same'] = $list == $twin;
    }
    yield;
}

function compare(array $list, array $twin)
{
    for ($i = 0; $i < 50; $i++) {
        $GLOBALS['same'] = $list == $twin;
    }
}

$lists = [range(0, 20000), range(0, 20000)];
$cases = [
    'generate' => fn () => generate(...$lists)->current(),
    'compare' => fn () => (new Fiber('compare'))->start(...$lists),
];
foreach ($cases as $name => $run) {
    xprof_enable(XPROF_FLAGS_SAMPLE, ['interval_us' => 200]);
    for ($until = cpu_us() + 100000; cpu_us() < $until;) {
        $run();
    }
    $costs = array_column(array_filter([...xprof_stop()->lines()], fn ($row) => $row['name'] === $name), 'wt', 'line');
    $text = trim(file(__FILE__)[array_search(max($costs), $costs) - 1]);
    echo "$name: $text\n";
}
?>
--EXPECT--
generate: $GLOBALS['same'] = $list == $twin;
compare: $GLOBALS['same'] = $list == $twin;
