--TEST--
A job has one profile and is counted once, however the child that it forks ends
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/overlap/overlap.inc';

show_overlap(<<<'PHP'
    function consume(string $name, Closure $child) {
        pcntl_fork() ? [pcntl_wait($status), work_a()] : [work_b(), $child()];
    }
    $parent = getmypid();
    consume('exits', fn () => exit());
    consume('is killed', fn () => [posix_kill(getmypid(), SIGTERM), sleep(5)]);
    consume('returns', fn () => null);
    getmypid() === $parent || exit();
    consume('marks', fn () => [xprof_auto_start('child'), work_c(), exit()]);
    xprof_auto_start('by hand');
    consume('inner', fn () => [xprof_auto_save(), exit()]);
    xprof_auto_save();
    PHP, [...with_posix(), 'xprof.auto_start=1', 'xprof.frames="job consume $1"']);
?>
--EXPECT--
job exits x1 -: consume==>work_a 1
job is killed x1 -: consume==>work_a 1
job returns x1 -: consume==>work_a 1
job child x1 -: main()==>work_c 1
job marks x1 -: consume==>work_a 1
job by hand x1 -: consume==>work_a 1
counted: by hand 1, child 1, exits 1, is killed 1, marks 1, returns 1
