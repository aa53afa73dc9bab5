--TEST--
A forked child does not take its parent's file, and run says where its profile went
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

mkdir('spool');
file_put_contents('app.php', '<?php function child() {} pcntl_fork() ? pcntl_wait($status) : child();');
$process = xprof('run', '-o', 'p.xprof', '-d', 'xprof.output_dir=spool', 'app.php');
echo strstr($process->err, 'Forked');
foreach (['p.xprof', 'spool'] as $path) {
    echo "$path: ", count(xprof_json('top', '--filter', 'child', $path)['functions']), "\n";
}
?>
--EXPECT--
Forked children save their own profiles in xprof.output_dir, which `xprof doctor` names.
p.xprof: 0
spool: 1
