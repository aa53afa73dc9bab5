--TEST--
Damaged files are refused with a cause, or load as profiles that work in every way
--FILE--
<?php
require __DIR__ . '/../profile/build.inc';

require __DIR__ . '/fuzz.inc';

[$loaded, $refused] = Fuzz\run_seeds(1, 300);
var_dump($loaded > 10, $refused > 100);
?>
--EXPECT--
bool(true)
bool(true)
