--TEST--
save() and load() take only the path of a file
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$folder = scratch(['folder/file' => '']);
$profile = Profile::load(sample_path());
foreach (['', "$folder/a\0b", "$folder/absent/a", "$folder/folder", 'php://memory', "file://$folder/a"] as $path) {
    attempt(fn () => $profile->save($path));
    attempt(fn () => Profile::load($path));
}
echo implode(' ', scandir($folder)), "\n";
?>
--EXPECT--
Xprof\Exception: Cannot save : the path is empty
Xprof\Exception: Cannot load : the path is empty
ValueError: Xprof\Profile::save(): Argument #1 ($path) must not contain any null bytes
ValueError: Xprof\Profile::load(): Argument #1 ($path) must not contain any null bytes
Xprof\Exception: Cannot save absent/a: No such file or directory
Xprof\Exception: Cannot load absent/a: No such file or directory
Xprof\Exception: Cannot save folder: it is not a regular file
Xprof\Exception: Cannot load folder: Is a directory
Xprof\Exception: Cannot save php://memory: it is a URL, not the path of a file
Xprof\Exception: Cannot load php://memory: it is a URL, not the path of a file
Xprof\Exception: Cannot save a: it is a URL, not the path of a file
Xprof\Exception: Cannot load a: it is a URL, not the path of a file
. .. folder
