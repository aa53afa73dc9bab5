--TEST--
The collector is pointed out when it takes much time, and blamed when it frees little
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach ([[40000, 3], [40000, 90000], [1000, 3]] as [$pause, $collected]) {
    $gc = ['runs' => 4, 'wt' => $pause * 1000, 'max_wt' => $pause * 500, 'roots' => 40004, 'collected' => $collected];
    $stacks = ['App\load' => ['wt' => 100000 - $pause], 'App\load;{gc}' => ['ct' => 4, 'wt' => $pause]];
    echo section(xprof('summary', profile('p.xprof', $stacks, ['gc' => $gc]))->out, 'The cycle collector');
}
?>
--EXPECT--
The cycle collector: 40.0 ms (40.0%), and it frees little
  4 runs, mostly under App\load, the longest 20.0 ms, examined 40,004 roots and freed 3 values.
The cycle collector: 40.0 ms (40.0%)
  4 runs, mostly under App\load, the longest 20.0 ms, examined 40,004 roots and freed 90,000 values.
(no such section)
