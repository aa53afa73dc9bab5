--TEST--
pcntl_unshare() finds a single thread, after a worker's profiles and during one
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(!function_exists('pcntl_unshare') || !@pcntl_unshare(0), 'needs a user namespace');
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

// It changes nothing, and fails just when CLONE_NEWUSER would: in a process that has threads.
const CLONE_THREAD = 0x10000;

for ($job = 0; $job < 100; $job++) {
    start_sampling();
    xprof_stop();
    pcntl_unshare(CLONE_THREAD) || print "refused\n";
}
start_sampling();
var_dump(pcntl_unshare(CLONE_THREAD));
spin(20);
var_dump(isset(xprof_disable()['main()==>spin']));
?>
--EXPECT--
bool(true)
bool(true)
