--TEST--
The xhprof format is the edge array as serialize() writes it
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path());
var_dump($profile->export('xhprof') === serialize($profile->edges()));
?>
--EXPECT--
bool(true)
