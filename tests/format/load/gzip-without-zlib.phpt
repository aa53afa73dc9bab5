--TEST--
Without zlib, a gzipped file is refused with the reason
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(extension_loaded('zlib'), 'needs a PHP without zlib');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

attempt(fn () => load(Profile::load(sample_path())->export('pprof')));
?>
--EXPECT--
Xprof\Exception: Cannot load profile: it is gzipped, and this PHP lacks the zlib extension; gunzip it first
