--TEST--
Merging one profile changes nothing
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

foreach (['traced', 'sampled'] as $name) {
    $profile = Profile::load(sample_path($name));
    var_dump(contents(Profile::merge([$profile])) === contents($profile));
}
?>
--EXPECT--
bool(true)
bool(true)
