--TEST--
Wall time agrees with hrtime() on the monotonic clock
--INI--
xprof.clock=monotonic
--FILE--
<?php
function timed(int $us): int { $start = hrtime(true); usleep($us); return hrtime(true) - $start; }

// The frame lies between two measurements, so load on the machine cannot fail this.
foreach ([0, XPROF_FLAGS_CPU] as $flags) {
    foreach ([500, 50000] as $us) {
        xprof_enable($flags);
        $start = hrtime(true);
        $inside = timed($us) / 1000;
        $outside = (hrtime(true) - $start) / 1000;
        $wt = xprof_disable()['main()==>timed']['wt'];
        echo $wt >= $inside * 0.998 - 2 && $wt <= $outside * 1.002 + 2 ? "agrees\n" : "$wt is not in $inside..$outside\n";
    }
}
xprof_enable();
echo xprof_stop()->meta()['clock'], "\n";
?>
--EXPECT--
agrees
agrees
agrees
agrees
monotonic
