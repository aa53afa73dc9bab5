--TEST--
A merged tree stops at two million nodes, with exact edges and a note
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(getenv('XPROF_TEST_SETUP') && getenv('XPROF_TEST_SETUP') !== 'proxy/off', 'large, and the same under every set-up');
?>
--INI--
xprof.max_nodes=2000000
--FILE--
<?php
function left(int $levels) { if ($levels) { left($levels - 1); right($levels - 1); } }
function right(int $levels) { if ($levels) { left($levels - 1); right($levels - 1); } }

/** 2^20 - 1 stacks beneath main(). */
function tree(string $top): Xprof\Profile
{
    xprof_enable(XPROF_FLAGS_STACKS);
    $top(19);
    return xprof_stop();
}

$sum = Xprof\Profile::merge([tree('left'), tree('right')]);
echo count($sum->nodes()), ' ', $sum->meta()['stacks'], "\n", implode("\n", $sum->meta()['notes']), "\n";
var_dump($sum->functions()['left']['ct'] + $sum->functions()['right']['ct'] === 2 * (2 ** 20 - 1));
?>
--EXPECT--
2000000 shortened
The merged call tree reached 2000000 nodes, so new stacks were shortened. The edges are exact.
bool(true)
