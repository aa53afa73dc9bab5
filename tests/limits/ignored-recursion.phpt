--TEST--
Deep recursion of an ignored function does not overflow the C stack
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n): int { if ($n === 0) { leaf(); return 0; } return 1 + down($n - 1); }

xprof_enable(0, ['ignored_functions' => ['down']]);
echo down(100000), "\n";
show(xprof_disable());
?>
--EXPECT--
100000
main() 1
main()==>leaf 1
