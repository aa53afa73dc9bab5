--TEST--
A pprof file of many chunks is valid gzip
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(!shell_exec('command -v gzip 2>/dev/null'), 'needs gzip');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$folder = scratch();
chain(1000)->save("$folder/a.pb.gz", 'pprof');
$unpacked = output_of(['gzip', '--decompress', '--stdout', "$folder/a.pb.gz"]);
var_dump(strlen($unpacked) > 500_000, str_ends_with($unpacked, 'Stacks: exact'));
?>
--EXPECT--
bool(true)
bool(true)
