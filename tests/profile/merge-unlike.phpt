--TEST--
merge() drops what only some profiles have, in either order, and says so
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$rich = profile(['main()' => [1, 10, 5, 8, 8]], ['meta' => ['flags' => 1 | 2 | 4 | WITH_STACKS | WITH_GC]]);
$plain = Profile::fromEdges(['main()' => ['ct' => 1, 'wt' => 1, 'cpu' => 1]]);
$sum = Profile::merge([$rich, $plain]);
var_dump(contents($sum) === contents(Profile::merge([$plain, $rich])));
rows($sum->edges());
['flags' => $flags, 'stacks' => $stacks, 'gc' => $gc, 'notes' => $notes] = $sum->meta();
var_dump($flags, $stacks, $gc);
rows($notes);
?>
--EXPECT--
bool(true)
main(): ct=2 wt=11 cpu=6
int(2)
string(9) "estimated"
NULL
0: The metric mu was dropped, because only some of the merged profiles have it.
1: The metric pmu was dropped, because only some of the merged profiles have it.
2: Only some of the merged profiles count builtins apart from their callers.
3: The collector's figures were dropped, because only some of the merged profiles have them.
4: The call tree was dropped, because only some of the merged profiles have one.
