--TEST--
A small file that unpacks to more than the limit is refused
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!extension_loaded('zlib'), 'needs zlib');
skip_under_valgrind();
skip_if(getenv('XPROF_TEST_SETUP') !== false, 'takes seconds, and no set-up bears on it');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

attempt(fn () => load(str_repeat(gzencode(str_repeat(' ', 8 << 20)), 1000)));
?>
--EXPECT--
Xprof\Exception: Cannot load profile: unpacked, it is larger than the limit of 512 MiB
