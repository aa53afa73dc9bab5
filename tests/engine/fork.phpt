--TEST--
After a fork both processes have their own figures
--EXTENSIONS--
pcntl
--FILE--
<?php
require __DIR__ . '/../show.inc';

function before() { usleep(200000); for ($i = 0; $i < 30000; $i++) { md5("$i"); } }
function split(): int { $pid = pcntl_fork(); leaf(); return $pid; }

xprof_enable(XPROF_FLAGS_NO_BUILTINS | XPROF_FLAGS_CPU | XPROF_FLAGS_MEMORY);
before();
$start = hrtime(true);
$pid = split();
$edges = xprof_disable();
$since = (hrtime(true) - $start) / 1000;
$pid && pcntl_waitpid($pid, $status);
show($edges);
check_sums($edges);
['wt' => $wall, 'cpu' => $cpu] = $edges['main()'];
var_dump($pid ? $wall > 200000 : $wall <= $since * 1.01, $cpu > 0 && $cpu <= $wall);
?>
--EXPECT--
main() 1
main()==>split 1
split==>leaf 1
bool(true)
bool(true)
main() 1
main()==>before 1
main()==>split 1
split==>leaf 1
bool(true)
bool(true)
