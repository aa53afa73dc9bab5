--TEST--
save() neither follows nor replaces a symbolic link
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(PHP_OS_FAMILY === 'Windows', 'needs symbolic links');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$folder = scratch(['target' => 'untouched']);
symlink("$folder/target", "$folder/link");
symlink("$folder/absent", "$folder/dangling");
$profile = Profile::load(sample_path());
attempt(fn () => $profile->save("$folder/link"));
attempt(fn () => $profile->save("$folder/dangling"));
echo file_get_contents("$folder/link"), "\n", implode(' ', scandir($folder)), "\n";
?>
--EXPECT--
Xprof\Exception: Cannot save link: it is a symbolic link
Xprof\Exception: Cannot save dangling: it is a symbolic link
untouched
. .. dangling link target
