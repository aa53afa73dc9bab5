--TEST--
Settings that would drop or divert the profile do not apply to run
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

touch('app.php');
$settings = ['xprof.request_rate=1000000', 'xprof.min_duration_ms=60000', 'xprof.output_format=xhprof'];
echo (new Process(xprof_command(['run', '-q', '-o', 'p.xprof', 'app.php'], $settings)))->finish();
echo substr(file_get_contents('p.xprof'), 0, 17), "\n";

foreach (['0', 'Off', 'on'] as $switch) {
    (new Process(xprof_command(['run', '--flags', 'cpu', '-o', "$switch.xprof", 'app.php']), ['XPROF' => $switch]))->finish();
    echo "XPROF=$switch: ", implode(' ', xprof_json('top', "$switch.xprof")['meta']['metrics']), "\n";
}
?>
--EXPECT--
! Saved p.xprof
{"format":"xprof"
XPROF=0: ct wt cpu
XPROF=Off: ct wt cpu
XPROF=on: ct wt cpu
