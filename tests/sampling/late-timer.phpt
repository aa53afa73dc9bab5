--TEST--
A profile admits that its timer was late
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS_FAMILY === 'Windows', 'needs SIGSTOP');
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function is_noted(string $seconds): bool
{
    $pid = getmypid();
    start_sampling(0, 50000);
    shell_exec("kill -STOP $pid; sleep $seconds; kill -CONT $pid");
    usleep(50000);
    $profile = xprof_stop();
    return $profile->meta()['notes'] !== steady_notes($profile);
}

var_dump(is_noted('0.7'));
// Too few ticks to judge by.
var_dump(is_noted('0.1'));
?>
--EXPECT--
bool(true)
bool(false)
