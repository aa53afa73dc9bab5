--TEST--
A full disk logs one line and leaves no part of a file, and the script succeeds
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(shell_exec('unshare --mount echo yes 2>&1') !== "yes\n", 'needs a mount namespace');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch();
$code = 'for ($i = 0; $i < 500; $i++) { eval("function f$i() {} f$i();"); } echo "ran\n";';
$command = php_command(['xprof.auto_start=1', "xprof.output_dir=$folder"], '-r', $code);
$on_small_disk = 'mount -t tmpfs -o size=4k tmpfs "$0" && "$@" && echo "left: [$(ls -A -I .counters "$0")]"';
echo output_of(['unshare', '--mount', 'sh', '-c', $on_small_disk, $folder, ...$command]);
?>
--EXPECTF--
ran
xprof: cannot save %s: No space left on device
left: []
