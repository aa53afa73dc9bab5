--TEST--
A file that does not fit is an exception, kills nothing, and leaves the older file
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!function_exists('posix_setrlimit'), 'needs posix');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$folder = scratch(['old' => 'older']);
$profile = chain(5000);
posix_setrlimit(POSIX_RLIMIT_FSIZE, 100_000, 100_000);
attempt(fn () => $profile->save("$folder/old"));
echo file_get_contents("$folder/old"), "\n", implode(' ', scandir($folder)), "\n";
?>
--EXPECT--
Xprof\Exception: Cannot save old: File too large
older
. .. old
