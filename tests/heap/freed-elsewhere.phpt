--TEST--
A block belongs to who allocated it, whoever frees it; older blocks are freed without harm
--FILE--
<?php
function fill(int $count) { for ($list = []; $count > 0; $count--) { $list[] = str_repeat('x', 500 + $count % 2); } return $list; }
function make() { $GLOBALS['new'] = fill(100); }
function free_some() { $GLOBALS['old'] = null; for ($i = 0; $i < 60; $i++) { unset($GLOBALS['new'][$i]); } }

[$old, $new] = [fill(1000), null];
xprof_enable(XPROF_FLAGS_HEAP);
make();
free_some();
$edges = xprof_disable();
echo $edges['fill==>str_repeat']['alloc_ct'], ' ', $edges['fill==>str_repeat']['live_ct'], ' ', $edges['main()==>make']['live_ct'], "\n";
var_dump($edges['fill==>str_repeat']['live'] >= 40 * 500, array_filter($edges, fn ($edge) => $edge['live'] < 0));
?>
--EXPECT--
100 40 42
bool(true)
array(0) {
}
