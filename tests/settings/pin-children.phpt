--TEST--
No child process inherits the pin
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_unless_pinning_shows();
?>
--INI--
xprof.pin_cpu=1
--FILE--
<?php
function allowed(string $status = '/proc/thread-self/status'): string {
    preg_match('/^Cpus_allowed_list:\s*(.*)$/m', file_get_contents($status), $match);
    return $match[1];
}

$ways = [
    fn () => shell_exec('nproc'),
    fn () => exec('nproc'),
    fn () => fgets(popen('nproc', 'r')),
    function () { $process = proc_open(['nproc'], [1 => ['pipe', 'w']], $pipes); return fgets($pipes[1]); },
    fn () => array_map('shell_exec', ['nproc'])[0],
    fn () => shell_exec(...)('nproc'),
];
$all = (int) shell_exec('nproc');
foreach ([0, XPROF_FLAGS_NO_BUILTINS] as $flags) {
    xprof_enable($flags);
    $pinned = allowed();
    foreach ($ways as $way) {
        echo (int) $way() === $all && preg_match('/^\d+$/', $pinned) && allowed() === $pinned ? '.' : 'F';
    }
    xprof_disable();
}
?>
--EXPECT--
............
