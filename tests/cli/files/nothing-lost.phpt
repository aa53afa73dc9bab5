--TEST--
No profile or link is written over by mistake, and run says so before the script runs
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$before = file_get_contents(shop('day/a.xprof'));
echo xprof('report', '-o', 'day/a.xprof', shop('day/b.xprof'));
echo xprof('convert', '--to', 'folded', '-o', 'day/a.xprof', 'day/b.xprof');
echo xprof('convert', '--to', 'xprof', '-o', 'day/a.xprof', 'day');
var_dump(file_get_contents('day/a.xprof') === $before);

symlink(getcwd() . '/day/a.xprof', getcwd() . '/latest');
file_put_contents('app.php', '<?php echo "ran\n";');
echo xprof('run', '-o', 'latest', 'app.php'), xprof('report', '-o', 'latest', 'day/b.xprof');
?>
--EXPECT--
! xprof: cannot write day/a.xprof: *.xprof is for profiles in xprof's format; give -o another name
(2)
! xprof: cannot write day/a.xprof: *.xprof is for profiles in xprof's format; give -o another name
(2)
! xprof: day/a.xprof is the input as well, and would be lost; give -o another name
(2)
bool(true)
! xprof: cannot write latest: it is not a regular file; give -o a file's name
(2)
! xprof: cannot write latest: it is not a regular file; give -o a file's name
(2)
