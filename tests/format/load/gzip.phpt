--TEST--
Gzipped files load, with several members too
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!extension_loaded('zlib'), 'needs zlib');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$text = chain(3000)->export('xprof');
$expected = contents(load($text));
$halves = str_split($text, intdiv(strlen($text), 2) + 1);
foreach ([gzencode($text), gzencode($text, 0), gzencode($halves[0]) . gzencode('') . gzencode($halves[1])] as $content) {
    var_dump(contents(load($content)) === $expected);
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
