--TEST--
diff warns when only one side's times leave out xprof's own work
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

$gross = shop('gross.xprof');
$net = shop('net.xprof', ['flags' => XPROF_FLAGS_NO_OVERHEAD]);
foreach ([[$gross, $net], [$net, $gross], [$net, $net]] as $sides) {
    echo implode("\n", xprof_json('diff', ...$sides)['notes']) ?: 'none', "\n";
}
?>
--EXPECT--
The times after leave out xprof's own work, and those before include it, so they do not compare well. Record both with the no_overhead flag, or both without.
The times before leave out xprof's own work, and those after include it, so they do not compare well. Record both with the no_overhead flag, or both without.
none
