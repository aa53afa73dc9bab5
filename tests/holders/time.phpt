--TEST--
The walk at the script's end counts as overhead, and not for main()
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$file = scratch() . '/time.xprof';
echo php(["xprof.output_file=$file"], '$list = [new stdClass()];', ['XPROF' => 'holders']);
$profile = Xprof\Profile::load($file);
['duration' => $duration, 'overhead' => $overhead] = $profile->meta();
var_dump($overhead > 0, $profile->edges()['main()']['wt'] + $overhead <= $duration + 2);
?>
--EXPECT--
bool(true)
bool(true)
