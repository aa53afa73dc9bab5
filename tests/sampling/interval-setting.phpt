--TEST--
xprof.interval_us is the interval unless the option gives one
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

ini_set('xprof.interval_us', '2000');
foreach ([[], ['interval_us' => 500]] as $options) {
    xprof_enable(XPROF_FLAGS_SAMPLE, $options);
    usleep(10000);
    $main = xprof_disable()['main()'];
    echo $main['wt'] / $main['ct'], "\n";
}
?>
--EXPECT--
2000
500
