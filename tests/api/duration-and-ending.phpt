--TEST--
A snapshot is running, a stopped profile has ended, and the duration is by the clock even when no sample was taken
--FILE--
<?php
foreach ([0, XPROF_FLAGS_SAMPLE] as $flags) {
    $start = hrtime(true);
    xprof_enable($flags, ['interval_us' => 1000000000]);
    usleep(20000);
    $snapshot = xprof_snapshot()->meta();
    usleep(10000);
    $meta = xprof_stop()->meta();
    $elapsed = (hrtime(true) - $start) / 1000;
    echo json_encode([$snapshot['ending'], $meta['ending'], $meta['status'], $meta['weight']]), "\n";
    var_dump($snapshot['duration'] >= 20000 && $meta['duration'] >= $snapshot['duration'] + 10000 && $meta['duration'] <= $elapsed);
}
xprof_enable();
register_shutdown_function(fn () => print(xprof_stop()->meta()['ending']));
throw new Exception();
?>
--EXPECTF--
["running","normal",null,1]
bool(true)
["running","normal",null,1]
bool(true)
%Aexception
