--TEST--
A file over the limit is refused
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$path = file_with('');
ftruncate(fopen($path, 'r+'), (512 << 20) + 1);
attempt(fn () => Profile::load($path));
?>
--EXPECT--
Xprof\Exception: Cannot load profile: it is larger than the limit of 512 MiB
