--TEST--
Where an earlier peak hides the memory peak, the headline does not claim to know it
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach ([0, 2048] as $growth) {
    $meta = ['notes' => ['An earlier peak.'], 'note_codes' => ['earlier_peak']];
    echo strtok(xprof('summary', profile('p.xprof', ['f' => ['mu' => 0, 'pmu' => $growth]], $meta))->out, "\n"), "\n";
}
?>
--EXPECT--
0 µs, 2 calls, memory peak unknown
0 µs, 2 calls, memory peak +2.00 KiB or more
