<?php
require __DIR__ . '/../command.inc';

$gross = shop('gross.xprof');
$net = shop('net.xprof', ['flags' => XPROF_FLAGS_NO_OVERHEAD]);
foreach ([[$gross, $net], [$net, $gross], [$net, $net]] as $sides) {
    echo implode("\n", xprof_json('diff', ...$sides)['notes']) ?: 'none', "\n";
}
?>
