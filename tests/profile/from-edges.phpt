--TEST--
fromEdges() takes back what xprof_disable() returned
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

function down(int $n) { $n && down($n - 1); }
xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY);
down(3);
$edges = xprof_disable();
$profile = Profile::fromEdges($edges);
var_dump($profile->edges() === $edges, $profile->meta()['flags'] === (XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY));
var_dump($profile->functions()['down']['ct']);
?>
--EXPECT--
bool(true)
bool(true)
int(4)
