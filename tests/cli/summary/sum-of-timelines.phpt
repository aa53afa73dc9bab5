--TEST--
That a sum has no timeline is said where one could be drawn, and not among the figures
--FILE--
<?php
require __DIR__ . '/../command.inc';

mkdir('runs');
foreach (['a', 'b'] as $name) {
    xprof_enable(XPROF_FLAGS_TIMELINE);
    usleep(1);
    xprof_stop()->withNote('weather', 'It rained.')->save("runs/$name.xprof");
}
foreach ([xprof('summary', 'runs'), xprof('diff', 'runs', 'runs')] as $process) {
    var_dump(str_contains($process->out . $process->err, 'It rained.'), str_contains($process->out . $process->err, 'The timeline'));
}
var_dump(str_contains(xprof('convert', 'runs', '--to', 'speedscope', '-o', 'sum.json')->err, 'The timeline was dropped'));
?>
--EXPECT--
bool(true)
bool(false)
bool(true)
bool(false)
bool(true)
