--TEST--
A container's first process, which a signal does not end, goes on as without xprof
--EXTENSIONS--
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(shell_exec('unshare --pid --fork echo yes 2>&1') !== "yes\n", 'needs a PID namespace');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch();
$code = 'posix_kill(getmypid(), 15); var_dump(getmypid(), xprof_enabled(), error_reporting() !== 0);';
// A debug build of PHP would complain that its own handler has put the default action back.
$settings = ["xprof.output_dir=$folder", 'xprof.auto_start=1', 'zend.signal_check=0', ...with_posix()];
$command = php_command($settings, '-r', $code);
echo output_of(['unshare', '--pid', '--fork', ...$command]);
show_saved($folder);
?>
--EXPECT--
int(1)
bool(true)
bool(true)
saved: leaf 0
