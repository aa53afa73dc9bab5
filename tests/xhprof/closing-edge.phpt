--TEST--
The closing edge comes from the caller of xhprof_disable(), when builtins are traced
--INI--
xprof.xhprof_compat=1
--FILE--
<?php
require __DIR__ . '/../show.inc';

function finish(): array { return xhprof_disable(); }
function work(): array { leaf(); return finish(); }

xhprof_enable();
show(xhprof_disable());
xhprof_enable(XHPROF_FLAGS_CPU | XHPROF_FLAGS_MEMORY);
$edges = work();
show($edges);
check_sums($edges);
echo implode(' ', array_keys($edges['finish==>xhprof_disable'])), "\n";
?>
--EXPECT--
main() 1
main()==>xhprof_disable 1
finish==>xhprof_disable 1
main() 1
main()==>work 1
work==>finish 1
work==>leaf 1
ct wt cpu mu pmu
