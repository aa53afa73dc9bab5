--TEST--
XPROF=1 and xprof.auto_start do not profile the command
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

mkdir('spool', 0700);
touch('app.php');
foreach ([[[], ['XPROF' => '1']], [['xprof.auto_start=1'], []]] as [$settings, $environment]) {
    foreach ([['top', '-n1', shop()], ['run', '-q', '-o', 'p.xprof', 'app.php']] as $words) {
        $command = xprof_command($words, ['xprof.output_dir=' . realpath('spool'), ...$settings]);
        $process = (new Process($command, $environment))->finish();
        echo "$words[0]: $process->status, ", count(glob('spool/*')), " files\n$process->err";
    }
}
?>
--EXPECT--
top: 0, 0 files
run: 0, 0 files
Saved p.xprof
top: 0, 0 files
run: 0, 0 files
Saved p.xprof
