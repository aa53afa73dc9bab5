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

function is_noted(string $command): bool
{
    start_sampling(0, 20000);
    shell_exec($command);
    usleep(20000);
    $profile = xprof_stop();
    return $profile->meta()['notes'] !== steady_notes($profile);
}

$pid = getmypid();
var_dump(eventually(fn () => is_noted("kill -STOP $pid; sleep 0.4; kill -CONT $pid")));
// Too few ticks to judge by.
var_dump(eventually(fn () => !is_noted("kill -STOP $pid; sleep 0.04; kill -CONT $pid")));
?>
--EXPECT--
bool(true)
bool(true)
