--TEST--
speedscope gets the samples in time order only if they cover the run
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$document = json_decode(file_get_contents(sample_path('sampled')), true);
foreach ([4, 2] as $kept) {
    $file = json_decode(load(['samples' => array_slice($document['samples'], 0, $kept)] + $document)->export('speedscope'));
    $wall = $file->profiles[$file->activeProfileIndex];
    echo "$wall->name: ", json_encode($wall->samples), ' ', json_encode($wall->weights), "\n";
}
?>
--EXPECT--
Wall time, in time order: [[0,1],[0,2],[0,1,1],[0,1]] [1000000,2000000,1000000,1000000]
Wall time: [[0,1],[0,1,1],[0,2]] [2000000,1000000,2000000]
