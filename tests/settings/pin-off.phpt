--TEST--
With xprof.pin_cpu=0 the mask is left alone, even where the default would pin
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_unless_pinning_shows();
skip_under_valgrind();
skip_if(!preg_match('/x86|amd64|i.86/i', php_uname('m')), 'needs a TSC');
skip_if(shell_exec('unshare --mount echo yes 2>&1') !== "yes\n", 'needs a mount namespace');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$code = '
    $allowed = fn () => strtok(strstr(file_get_contents("/proc/thread-self/status"), "Cpus_allowed_list"), "\n");
    $original = $allowed();
    xprof_enable();
    echo $allowed() === $original ? "free" : "pinned";';
// The default pins only where the kernel does not list the TSC, so the child is given an empty list.
$withoutList = ['unshare', '--mount', 'sh', '-c', 'mount -t tmpfs tmpfs /sys/devices/system/clocksource && "$@"', 'sh'];
foreach (['auto', '0'] as $setting) {
    $command = php_command(['xprof.clock=tsc', "xprof.pin_cpu=$setting"], '-r', $code);
    echo "$setting: ", output_of([...$withoutList, ...$command]), "\n";
}
?>
--EXPECT--
auto: pinned
0: free
