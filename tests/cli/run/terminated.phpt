--TEST--
A signal sent to xprof reaches the script, and ends xprof too after the summary
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php function work() { usleep(1000); } work(); echo "ready"; while (true) work();');
foreach ([SIGTERM, SIGINT] as $signal) {
    $process = new Process(xprof_command(['run', '-o', "$signal.xprof", 'app.php']));
    $process->waitFor('ready')->signal($signal)->finish();
    echo $process->status, ', ', preg_match('/ work$/m', $process->err) ? 'with its summary' : $process->err, "\n";
}
?>
--EXPECT--
signal 15, with its summary
signal 2, with its summary
