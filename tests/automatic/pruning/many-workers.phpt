--TEST--
Workers that save and prune at once lose no profile to each other, and keep the limit
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = run_saving(['xprof.max_files=20'], '
    for ($worker = 0; $worker < 4; $worker++) {
        if (pcntl_fork() === 0) {
            for ($i = 0; $i < 100; $i++) {
                xprof_auto_start();
                xprof_auto_save() ?? print("not saved\n");
            }
            exit;
        }
    }
    while (pcntl_wait($status) > 0);
');
var_dump(count(profiles_in($folder)));
?>
--EXPECT--
int(20)
