--TEST--
A newer version is refused as that, whatever else has changed
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

attempt(fn () => load(['edges' => 'changed', 'format' => 'xprof', 'version' => 3]));
?>
--EXPECT--
Xprof\Exception: Cannot load profile: it has version 3 of the format, and this xprof reads up to version 2; upgrade xprof
