--TEST--
withNote() returns a copy with one more note, which is saved with it
--FILE--
<?php
require __DIR__ . '/build.inc';

$profile = chain(3);
$copy = load($profile->withNote('left_out', '100% is left out.')->export('xprof'));
echo json_encode([$profile->meta()['notes'], $copy->meta()['notes'], $copy->edges() === $profile->edges()]), "\n";
echo json_encode($profile->withNote('left_out', 'Some.')->meta()['note_codes']), "\n";
?>
--EXPECT--
[[],["100% is left out."],true]
["left_out"]
