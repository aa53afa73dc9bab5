--TEST--
When the proxies can get no more C stack, the program goes on and the profile says so
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--INI--
; The JIT compiler itself needs a larger stack than this.
opcache.jit_buffer_size=0
memory_limit=256M
--FILE--
<?php
require __DIR__ . '/../show.inc';

function down(int $n): int { if ($n === 0) { Fiber::suspend(); return 0; } return 1 + down($n - 1); }

ini_set('fiber.stack_size', PHP_VERSION_ID < 80300 ? '32K' : '64K');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
for ($fibers = []; count($fibers) < 2100;) { ($fibers[] = new Fiber('down'))->start(100); }
$sum = 0;
foreach ($fibers as $fiber) { $fiber->resume(); $sum += $fiber->getReturn(); }
$edges = xprof_disable();
echo $sum, ' ', calls_to($edges, 'down@100') + calls_to($edges, '{max_depth}'), "\n";
?>
--EXPECT--
210000 2100
