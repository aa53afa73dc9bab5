--TEST--
Recursion in a small fiber stack is recorded whole, and may suspend at any depth
--INI--
; The JIT compiler itself needs a larger stack than this.
opcache.jit_buffer_size=0
--FILE--
<?php
function down(int $n): int { $n % 1000 || Fiber::suspend(); return $n === 0 ? 0 : 1 + down($n - 1); }

ini_set('fiber.stack_size', PHP_VERSION_ID < 80300 ? '32K' : '64K');
xprof_enable(XPROF_FLAGS_NO_BUILTINS);
$fibers = [new Fiber('down'), new Fiber('down')];
foreach ($fibers as $fiber) { $fiber->start(30000); }
while (!$fiber->isTerminated()) {
    foreach ($fibers as $fiber) { $fiber->resume(); }
}
$edges = xprof_disable();
echo $fiber->getReturn(), ' ', $edges['down@9998==>down@9999']['ct'], ' ', $edges['main()==>down']['ct'], "\n";
?>
--EXPECT--
30000 2 64
