--TEST--
Merging sums durations and weights, keeps what agrees, and says what it cannot keep
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$run = Profile::load(sample_path('timeline'));
$other = json_decode($run->export('xprof'), true);
$other['meta'] = ['flags' => 12, 'status' => 200, 'ending' => 'normal', 'duration' => 5000];
unset($other['timeline']);

var_dump(contents(Profile::merge([$run])) === contents($run));
$keys = array_flip(['duration', 'overhead', 'status', 'ending', 'weight', 'note_codes']);
foreach ([$run, load($other)] as $second) {
    $sum = Profile::merge([$run, $second]);
    echo json_encode([$sum->meta()['flags'], count($sum->spans()), $sum->timeline(), ...array_values(array_intersect_key($sum->meta(), $keys))]), "\n";
}
?>
--EXPECT--
bool(true)
[524,0,null,2200,200,500,"exception",40,["fatal_error","timeline_dropped"]]
[12,0,null,1105,100,null,null,21,["fatal_error","mixed_weights","mixed_overhead","timeline_dropped"]]
