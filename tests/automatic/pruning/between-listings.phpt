--TEST--
Workers keep the limits of a folder that they do not list on every save, and remove the oldest first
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
$planted = 700;
foreach (['files' => 800, 'bytes' => 1600000] as $unit => $limit) {
    $folder = scratch();
    foreach (range(1, $planted) as $number) {
        file_put_contents("$folder/" . old_name($number), str_repeat('x', 2200));
        touch("$folder/" . old_name($number), 1600000000 + $number);
    }
    echo php(["xprof.output_dir=$folder", "xprof.max_$unit=$limit"], $code);
    $names = names_in($folder);
    $old = array_values(preg_grep('/-20200101-/', $names));
    $share = ($unit === 'files' ? count($names) : array_sum(array_map('filesize', glob("$folder/*")))) / $limit;
    echo json_encode([count($names) - count($old), $share > 0.95 && $share <= 1, $old[0] === old_name($planted - count($old) + 1)]), "\n";
}
?>
--EXPECT--
[400,true,true]
[400,true,true]
