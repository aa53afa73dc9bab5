--TEST--
Calls past xprof.max_depth are charged to the deepest frame, and marked
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n) { if ($n > 0) { down($n - 1); leaf(); } else { usleep(20000); } }

ini_set('xprof.max_depth', '3');
xprof_enable();
down(50);
$edges = xprof_disable();
show($edges);
var_dump($edges['down@1==>down@2']['wt'] >= 20000, $edges['down@2==>{max_depth}']['wt']);
?>
--EXPECT--
down==>down@1 1
down==>leaf 1
down@1==>down@2 1
down@1==>leaf 1
down@2==>{max_depth} 2
main() 1
main()==>down 1
bool(true)
int(0)
