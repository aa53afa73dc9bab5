--TEST--
Each fiber has a lane, which shows where it was suspended and for how long
--FILE--
<?php
function show_spans(Xprof\Profile $profile): void
{
    foreach ($profile->spans() as ['lane' => $lane, 'depth' => $depth, 'name' => $name, 'calls' => $calls]) {
        echo "$lane ", str_repeat('  ', $depth), "$name $calls\n";
    }
}

function await() { Fiber::suspend(); }
function job() { await(); }
function never_resumed() { await(); }

xprof_enable(XPROF_FLAGS_TIMELINE | XPROF_FLAGS_NO_BUILTINS);
[$first, $second] = [new Fiber('job'), new Fiber('never_resumed')];
$first->start();
$second->start();
usleep(30000);
$first->resume();
$profile = xprof_stop();
show_spans($profile);
foreach ($profile->spans() as $span) {
    echo $span['wt'] >= 30000 ? '' : "{$span['name']} is too short\n";
}
var_dump($profile->functions()['job']['wt'] < $profile->functions()['main()']['wt'] - 29000);
?>
--EXPECT--
0 main() 1
1 job 1
1   await 1
1     {suspended} 0
2 never_resumed 1
2   await 1
2     {suspended} 0
bool(true)
