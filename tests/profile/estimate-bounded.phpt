--TEST--
Edges that hold 2^40 stacks give a bounded tree in which no node outweighs its parent
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$edges = ['main()' => ['ct' => 1, 'wt' => 4_000_000]];
$edges['main()==>a0'] = $edges['main()==>b0'] = ['ct' => 1, 'wt' => 2_000_000];
for ($i = 0, $j = 1; $i < 40; $i++, $j++) {
    foreach (["a$i==>a$j", "a$i==>b$j", "b$i==>a$j", "b$i==>b$j"] as $edge) {
        $edges[$edge] = ['ct' => 1, 'wt' => 1_000_000];
    }
}
$left = [];
foreach (Profile::fromEdges($edges)->nodes() as $id => $node) {
    $left[$id] = $node['wt'];
    $id && $left[$node['parent']] -= $node['wt'];
}
var_dump(count($left) > 10_000 && count($left) <= 100_000, min($left) >= 0, array_sum($left));
?>
--EXPECT--
bool(true)
bool(true)
int(4000000)
