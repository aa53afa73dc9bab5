--TEST--
When the system refuses memory, recording stops and the program goes on
--EXTENSIONS--
posix
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_OS !== 'Linux', 'reads /proc');
skip_under_valgrind();
?>
--FILE--
<?php
function walk(int $path, int $levels) { if ($levels > 0) { $path & 1 ? left($path, $levels) : right($path, $levels); } }
function left(int $path, int $levels) { walk($path >> 1, $levels - 1); }
function right(int $path, int $levels) { walk($path >> 1, $levels - 1); }

ini_set('xprof.max_nodes', '100000000');
$pages = (int) file_get_contents('/proc/self/statm');
xprof_enable(XPROF_FLAGS_STACKS);
posix_setrlimit(POSIX_RLIMIT_AS, $pages * 4096 + (4 << 20), POSIX_RLIMIT_INFINITY);
for ($path = 0; $path < 1 << 16; $path++) { walk($path, 16); }
posix_setrlimit(POSIX_RLIMIT_AS, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
$edges = xprof_disable();
var_dump($edges['main()==>walk']['ct'] > 100, $edges['main()==>{max_memory}']['ct']);
?>
--EXPECT--
bool(true)
int(1)
