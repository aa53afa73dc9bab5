--TEST--
save() writes what export() returns, for its owner alone, over an older file
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(PHP_OS_FAMILY === 'Windows', 'needs Unix permissions');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$folder = scratch(['old' => 'older']);
chmod("$folder/old", 0666);
umask(0);
chdir($folder);
$profile = Profile::load(sample_path());
foreach (['xprof', 'xhprof', 'pprof', 'speedscope', 'folded', 'callgrind', 'dot'] as $format) {
    filesize('old');
    $profile->save('old', $format);
    $export = $profile->export($format);
    printf("%s %o %d\n", $format, fileperms('old') & 0777, file_get_contents('old') === $export && filesize('old') === strlen($export));
}
echo implode(' ', scandir($folder)), "\n";
?>
--EXPECT--
xprof 600 1
xhprof 600 1
pprof 600 1
speedscope 600 1
folded 600 1
callgrind 600 1
dot 600 1
. .. old
