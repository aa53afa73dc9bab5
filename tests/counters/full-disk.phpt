--TEST--
On a full disk requests go on, one line is logged, and counting resumes once there is room
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(shell_exec('unshare --mount echo yes 2>&1') !== "yes\n", 'needs a mount namespace');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';
require __DIR__ . '/records.inc';

$folder = scratch();
$code = 'require $argv[1];
    function jobs($name, $count) { while ($count--) { xprof_auto_start($name); xprof_auto_save(); } }
    jobs("before", 10);
    @file_put_contents("$argv[2]/filler", str_repeat("x", 1 << 20));
    jobs("full", 2000);
    unlink("$argv[2]/filler");
    jobs("after", 10);
    $counts = Counters\counts($argv[2]);
    var_dump($counts["before"], ($counts["full"] ?? 0) < 2000, $counts["after"]);';
$settings = ["xprof.output_dir=$folder", 'xprof.request_rate=1000000000'];
$command = php_command($settings, '-r', $code, __DIR__ . '/records.inc', $folder);
echo output_of(['unshare', '--mount', 'sh', '-c', 'mount -t tmpfs -o size=256k tmpfs "$0" && "$@"', $folder, ...$command]);
?>
--EXPECTF--
xprof: cannot write the counters in %s: No space left on device
int(10)
bool(true)
int(10)
