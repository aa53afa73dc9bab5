--TEST--
Each packed sample holds what its namesake of version 1 does, however its JSON is laid out
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

use Xprof\Profile;

foreach (glob(__DIR__ . '/*.xprof') as $path) {
    $name = basename($path, '.xprof');
    $document = json_decode(file_get_contents($path), true);
    $document['functions'] = array_reverse($document['functions']);
    $rewritten = json_encode(array_reverse($document), JSON_PRETTY_PRINT);
    $twin = sample_path($name);
    echo "$name ", json_encode([
        Profile::load($path)->export('xprof') === Profile::load($twin)->export('xprof'),
        load($rewritten)->export('xprof') === Profile::load($twin)->export('xprof'),
        contents(Profile::load($path, edgesOnly: true)) === contents(Profile::load($twin, edgesOnly: true)),
        Profile::header($path) === Profile::header($twin),
    ]), "\n";
}
?>
--EXPECT--
io [true,true,true,true]
lines [true,true,true,true]
timeline [true,true,true,true]
traced [true,true,true,true]
