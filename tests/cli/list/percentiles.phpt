--TEST--
Weighted percentiles are those of the traffic, and say when they cannot be
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

use Xprof\Cli\Analysis\Traffic\Group;

function describe(string $title, array $runs): void
{
    $group = new Group(null, $runs);
    $times = array_map(fn ($percent) => $group->percentile($percent) / 1000, [50, 95, 99, 100]);
    $doubts = array_column($group->doubts(), 'value');
    echo "$title: ", json_encode([$group->runs, $group->requests, $group->total / 1000, $times, $doubts]), "\n";
}

// Requests of 1 to 1,000 ms; from 901 ms all are kept, and of the others one in ten.
$thinned = ['min_duration_ms' => 901, 'keep_rate' => 10];
$slow = fn (array $meta) => array_map(fn ($ms) => run('GET /', $ms, $meta), range(901, 1000));
$short = array_map(fn ($ms) => run('GET /', $ms, ['weight' => 10] + $thinned), range(10, 900, 10));
describe('all', array_map(fn ($ms) => run('GET /', $ms), range(1, 1000)));
describe('thinned', [...$short, ...$slow($thinned)]);
describe('always slow', $slow($thinned));
describe('three slow, and no short one kept', array_slice($slow($thinned), 0, 3));
describe('dropped', $slow(['keep_rate' => 0] + $thinned));
describe('merged', [run('GET /', 90, ['runs' => 9, 'weight' => 18]), run('GET /', 50)]);
describe('one', [run('GET /', 5, ['weight' => 100])]);
describe('ties', [run('GET /', 5), run('GET /', 5), run('GET /', 5), run('GET /', 9)]);
?>
--EXPECT--
all: [1000,1000,500500,[500,950,990,1000],[]]
thinned: [190,1000,504550,[500,950,990,1000],[]]
always slow: [100,100,95050,[950,995,999,1000],[]]
three slow, and no short one kept: [3,3,2706,[902,903,903,903],["few_kept"]]
dropped: [100,100,95050,[950,995,999,1000],["slow_only"]]
merged: [10,19,230,[10,50,50,50],["merged"]]
one: [1,100,500,[5,5,5,5],[]]
ties: [4,4,24,[5,9,9,9],[]]
