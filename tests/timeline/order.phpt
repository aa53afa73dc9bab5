--TEST--
Spans are in time order, with open frames and generators that wait, and a snapshot changes nothing
--FILE--
<?php
function show_spans(Xprof\Profile $profile): void
{
    foreach ($profile->spans() as ['lane' => $lane, 'depth' => $depth, 'name' => $name, 'calls' => $calls]) {
        echo "$lane ", str_repeat('  ', $depth), "$name $calls\n";
    }
}

function inner() { usleep(1000); yield; }
function outer() { yield from inner(); }
function work() { usleep(1000); outer()->current(); return xprof_snapshot(); }

xprof_enable(XPROF_FLAGS_TIMELINE);
$snapshot = work();
usleep(1000);
$profile = xprof_stop();
show_spans($profile);
var_dump(count($snapshot->spans()), $profile->timeline());
var_dump(iterator_to_array($profile->spans())[1]['wt'] - $profile->edges()['main()==>work']['wt'] <= 1);
?>
--EXPECT--
0 main() 1
0   work 1
0     usleep 1
0     Generator::current 1
0       outer 1
0       outer 0
0         inner 1
0           usleep 1
0   usleep 1
int(8)
array(3) {
  ["lanes"]=>
  int(1)
  ["complete_from"]=>
  int(0)
  ["memory"]=>
  array(0) {
  }
}
bool(true)
