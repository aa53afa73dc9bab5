--TEST--
A tree that reached xprof.max_nodes stays marked through saving and merging
--INI--
xprof.max_nodes=5
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

function down(int $n) { $n && down($n - 1); }
xprof_enable(XPROF_FLAGS_STACKS | XPROF_FLAGS_MEMORY);
down(20);
$profile = xprof_stop();
$loaded = load($profile->export('xprof'));
var_dump(contents($loaded) === contents($profile), $loaded->functions()['down']['ct']);
echo Profile::merge([profile(['main()' => [1, 1]]), $loaded])->meta()['stacks'], "\n";
echo strtok($loaded->export('folded', ['unit' => 'ns']), '; '), "\n";
?>
--EXPECT--
bool(true)
int(21)
shortened
main()[shortened]
