--TEST--
Workers keep the limit, also while another program holds the folder's lock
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

$code = '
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
';
foreach ([LOCK_UN, LOCK_EX] as $operation) {
    $folder = scratch();
    flock($other = fopen($folder, 're'), $operation);
    echo php(["xprof.output_dir=$folder", 'xprof.max_files=60'], $code);
    var_dump(count(profiles_in($folder)));
}
?>
--EXPECT--
int(60)
int(60)
