--TEST--
A generator that delegates is charged for what it waits for, traced and sampled
--FILE--
<?php
function row() { usleep(5000); yield 'x'; }
function rows() { for ($i = 0; $i < 8; $i++) { yield from row(); } }
function page() { yield from rows(); }
function render() { foreach (page() as $_) { } }

foreach ([0, XPROF_FLAGS_SAMPLE] as $flags) {
    xprof_enable($flags, ['interval_us' => 1000]);
    render();
    $edges = xprof_disable();
    var_dump($edges['render==>page']['wt'] >= 30000, $edges['page==>rows']['wt'] >= $edges['rows==>row']['wt']);
    var_dump(isset($edges['render==>row']));
}
?>
--EXPECT--
bool(true)
bool(true)
bool(false)
bool(true)
bool(true)
bool(false)
