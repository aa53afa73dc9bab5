--TEST--
The timer's thread ends with a first profile, serves a worker's later ones, and ends when they do
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function other_threads(): array { return array_values(array_diff(scandir('/proc/self/task'), ['.', '..', getmypid()])); }

function job(): array
{
    start_sampling();
    $threads = other_threads();
    xprof_stop();
    return $threads;
}

var_dump(count(job()), count(other_threads()));
var_dump(job() === job());
for ($wait = 0; other_threads() && $wait < 1000; $wait++) {
    usleep(20000);
}
var_dump(count(other_threads()));
start_sampling();
spin(20);
var_dump(isset(xprof_disable()['main()==>spin']));
?>
--EXPECT--
int(1)
int(0)
bool(true)
int(0)
bool(true)
