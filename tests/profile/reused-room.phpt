--TEST--
A profile that is still held is not touched by the room that later ones take over
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

function branch(int $depth): void
{
    $depth && array_map('branch', [$depth - 1]);
}

function record(int $depth, int $flags): Profile
{
    xprof_enable($flags);
    branch($depth);
    return xprof_stop();
}

$held = record(3, XPROF_FLAGS_STACKS);
$before = contents($held);
foreach ([[200, XPROF_FLAGS_STACKS], [2, 0], [1, XPROF_FLAGS_STACKS], [300, XPROF_FLAGS_STACKS]] as [$depth, $flags]) {
    $profile = load(record($depth, $flags)->export('xprof'));
    echo count($profile->edges()), ' ', $profile->meta()['stacks'], "\n";
}
var_dump(contents($held) === $before);
?>
--EXPECT--
402 exact
6 estimated
4 exact
602 exact
bool(true)
