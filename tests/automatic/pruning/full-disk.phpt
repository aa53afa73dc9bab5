--TEST--
On a full disk the oldest profiles make room, but not for one that could never fit, and not without limits
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(shell_exec('unshare --mount echo yes 2>&1') !== "yes\n", 'needs a mount namespace');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$script = scratch(['script.php' => '<?php require ' . var_export(__DIR__ . '/../automatic.inc', true) . ';' . <<<'PHP'
    $folder = ini_get('xprof.output_dir');
    $save = function (int $functions) use ($folder) {
        static $number = 0;
        xprof_auto_start();
        while ($functions--) {
            $name = str_repeat('f', 100) . $number++;
            eval("function $name() {} $name();");
        }
        return xprof_auto_save() !== null;
    };
    for ($i = 0; $i < 8; $i++) {
        file_put_contents("$folder/" . old_name($i), str_repeat('x', 16384));
        touch("$folder/" . old_name($i), 1600000000 + $i);
    }
    $old = fn () => implode(' ', array_filter(range(0, 7), fn ($i) => in_array(old_name($i), names_in($folder))));
    echo json_encode([$save(2000), $old()]), json_encode([$save(1), $old()]);
    echo count(array_filter(array_map($save, array_fill(0, 50, 20)))), "\n";
    PHP]) . '/script.php';
foreach ([[], ['xprof.max_files=0', 'xprof.max_bytes=0']] as $limits) {
    $folder = scratch();
    $command = php_command(["xprof.output_dir=$folder", 'error_log=/dev/null', ...$limits], $script);
    echo output_of(['unshare', '--mount', 'sh', '-c', 'mount -t tmpfs -o size=128k tmpfs "$0" && "$@"', $folder, ...$command]);
}
?>
--EXPECT--
[false,"0 1 2 3 4 5 6 7"][true,"1 2 3 4 5 6 7"]50
[false,"0 1 2 3 4 5 6 7"][false,"0 1 2 3 4 5 6 7"]0
