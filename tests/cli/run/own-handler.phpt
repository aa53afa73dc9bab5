--TEST--
A script's own handler gets the signal, and decides the status
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_signals(); ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php pcntl_async_signals(true); pcntl_signal(SIGTERM, fn () => exit(7));
    echo "ready\n"; while (true) usleep(1000);');
echo (new Process(xprof_command(['run', '-q', '-o', 'p.xprof', 'app.php'])))->waitFor('ready')->signal(SIGTERM)->finish();
?>
--EXPECT--
ready
! Saved p.xprof
(7)
