--TEST--
The native file is valid JSON, and holds all that was loaded
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

foreach (['traced', 'sampled'] as $name) {
    $written = json_decode(Profile::load(sample_path($name))->export('xprof'), true, flags: JSON_THROW_ON_ERROR);
    $loaded = json_decode(file_get_contents(sample_path($name)), true);
    $written['meta'] = array_intersect_key($written['meta'], $loaded['meta']);
    var_dump(array_intersect_key($written, $loaded) === $loaded);
}
?>
--EXPECT--
bool(true)
bool(true)
