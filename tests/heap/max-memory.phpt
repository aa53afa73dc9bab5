--TEST--
When the ledger reaches xprof.max_memory, recording stops and the program goes on
--INI--
xprof.max_memory=64K
--FILE--
<?php
function fill() { for ($list = [], $i = 0; $i < 100000; $i++) { $list[] = "row $i"; } return $list; }

xprof_enable(XPROF_FLAGS_HEAP);
echo count(fill()), "\n";
$edges = xprof_disable();
var_dump($edges['main()==>{max_memory}']['ct'], $edges['main()==>fill']['live_ct'] > 100);
?>
--EXPECT--
100000
int(1)
bool(true)
