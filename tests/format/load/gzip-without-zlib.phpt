--TEST--
Without zlib, an export is still valid gzip, and a gzipped file is refused with the reason
--EXTENSIONS--
ffi
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!extension_loaded('zlib'), 'needs zlib');
skip_if(PHP_OS_FAMILY === 'Windows', "needs PHP's symbols");
?>
--INI--
ffi.enable=1
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$packed = Profile::load(sample_path())->export('pprof');

// Nearly every PHP has zlib compiled in. xprof uses only its stream filters, and those can be taken away.
FFI::cdef('int php_stream_filter_unregister_factory(const char *pattern);')->php_stream_filter_unregister_factory('zlib.*');

$stored = Profile::load(sample_path())->export('pprof');
var_dump(gzdecode($stored) === gzdecode($packed), str_contains($stored, gzdecode($packed)));
attempt(fn () => load($stored));
?>
--EXPECT--
bool(true)
bool(true)
Xprof\Exception: Cannot load profile: it is gzipped, and this PHP lacks the zlib extension; gunzip it first
