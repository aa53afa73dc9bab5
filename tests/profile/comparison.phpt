--TEST--
A Profile equals only itself
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$traced = Profile::load(sample_path());
var_dump($traced == $traced, $traced == Profile::load(sample_path('sampled')), $traced == null);
?>
--EXPECT--
bool(true)
bool(false)
bool(false)
