--TEST--
go tool pprof reads the same figures, awkward names included
--SKIPIF--
<?php
require __DIR__ . '/readers.inc';
skip_without('go');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/readers.inc';

function top(Xprof\Profile $profile, string $column, string $unit): array
{
    $command = ['go', 'tool', 'pprof', '-top', '-nodefraction=0', "-sample_index=$column", "-unit=$unit"];
    preg_match_all('/^ *(\d+)\S* +\S+% +\S+% +(\d+)\S* +\S+%  (.*)$/m', read_with($command, $profile, 'pprof'), $rows);
    $scale = fn (string $figure): int => intdiv((int) $figure, $unit === 'ns' ? 1000 : 1);
    return [array_combine($rows[3], array_map($scale, $rows[1])), array_combine($rows[3], array_map($scale, $rows[2]))];
}

foreach ([awkward_profile(), recorded_profile()] as $profile) {
    [$self, $all] = top($profile, 'wall', 'ns');
    compare($self, $profile, 'self_wt');
    compare($all, $profile, 'wt');
    compare(top($profile, 'calls', 'count')[0], $profile, 'ct');
}
echo array_sum(top(awkward_profile(), 'memory_growth', 'B')[0]), ' grown, ';
echo array_sum(top(awkward_profile(), 'memory_shrinkage', 'B')[0]), " shrunk\n";

$heap = Profile::load(sample_path());
$columns = ['alloc_space' => 'alloc', 'alloc_objects' => 'alloc_ct', 'inuse_space' => 'live', 'inuse_objects' => 'live_ct', 'peak_space' => 'at_peak'];
foreach ($columns as $column => $metric) {
    compare(top($heap, $column, str_ends_with($column, 'space') ? 'B' : 'count')[1], $heap, $metric);
}
$sampled = Profile::load(sample_path('sampled'));
compare(top($sampled, '0', 'count')[1], $sampled, 'ct');
preg_match('/^samples.*/m', read_with(['go', 'tool', 'pprof', '-raw'], $sampled, 'pprof'), $types);
echo $types[0], "\n";
?>
--EXPECT--
self_wt: compared 10 functions
wt: compared 10 functions
ct: compared 10 functions
self_wt: compared 5 functions
wt: compared 5 functions
ct: compared 5 functions
4064 grown, 4000 shrunk
alloc: compared 4 functions
alloc_ct: compared 4 functions
live: compared 4 functions
live_ct: compared 4 functions
at_peak: compared 4 functions
ct: compared 3 functions
samples/count wall/nanoseconds[dflt]
