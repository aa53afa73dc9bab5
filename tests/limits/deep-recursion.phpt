--TEST--
Recursion that works without the profiler works with it
--INI--
memory_limit=512M
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n): int { return $n === 0 ? 0 : 1 + down($n - 1); }

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
echo down(300000), "\n";
leaf();
$edges = xprof_disable();
echo $edges['down@1==>down@2']['ct'], ' ', $edges['main()==>leaf']['ct'], "\n";
?>
--EXPECT--
300000
1 1
