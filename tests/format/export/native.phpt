--TEST--
The native file is valid JSON, and holds all that was loaded
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

foreach (['traced', 'sampled'] as $name) {
    $written = Profile::load(sample_path($name))->export('xprof');
    var_dump(json_decode($written, true, flags: JSON_THROW_ON_ERROR) === json_decode(file_get_contents(sample_path($name)), true));
}
?>
--EXPECT--
bool(true)
bool(true)
