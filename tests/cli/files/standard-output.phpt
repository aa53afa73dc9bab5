--TEST--
-o - is standard output for every command that writes, but run, and never a file of that name
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('sum.xprof', xprof('merge', '-o', '-', shop('a.xprof'), shop('b.xprof'))->out);
echo xprof_json('top', 'sum.xprof')['meta']['runs'], " runs\n";
file_put_contents('app.php', '<?php echo "ran\n";');
echo xprof('run', '-o', '-', 'app.php');
var_dump(file_exists('-'));
?>
--EXPECT--
2 runs
! xprof: -o - cannot be used here, as standard output is the script's; name a file; see `xprof run --help`
(2)
bool(false)
