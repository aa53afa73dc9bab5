--TEST--
NO_OVERHEAD takes time out, says how much, and leaves waits and sums whole
--FILE--
<?php
require __DIR__ . '/../show.inc';


function chatty() { for ($i = 0; $i < 30000; $i++) { leaf(); } }
function waits() { for ($i = 0; $i < 4; $i++) { chatty(); usleep(5000); } }

foreach ([0, XPROF_FLAGS_NO_OVERHEAD] as $flag) {
    $start = hrtime(true);
    xprof_enable(XPROF_FLAGS_CPU | XPROF_FLAGS_STACKS | $flag);
    $inside = hrtime(true);
    waits();
    $inside = intdiv(hrtime(true) - $inside, 1000);
    $profile = xprof_snapshot();
    $outside = intdiv(hrtime(true) - $start, 1000);
    xprof_disable();

    [$edges, $overhead] = [$profile->edges(), $profile->meta()['overhead']];
    check_sums($edges);
    $elapsed = $edges['main()']['wt'] + $overhead;
    echo $overhead > 0 ? 'net' : 'elapsed', ', ', calls_to($edges, 'leaf'), " calls\n";
    var_dump($elapsed >= $inside * 0.999 - 2 && $elapsed <= $outside, $edges['waits==>usleep']['wt'] >= 20000);
    var_dump(array_filter($edges, fn (array $costs) => $costs['cpu'] < 0 || $costs['cpu'] > $costs['wt']) === []);
}
?>
--EXPECT--
elapsed, 120000 calls
bool(true)
bool(true)
bool(true)
net, 120000 calls
bool(true)
bool(true)
bool(true)
