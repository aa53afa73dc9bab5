--TEST--
The command is not bound by memory_limit
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

for ($number = 0; $number < 8000; $number++) {
    $edges["main()==>f$number"] = ['ct' => 1, 'wt' => 1];
}
Xprof\Profile::fromEdges($edges + ['main()' => ['ct' => 1, 'wt' => 9000]])->save('big.xprof');
$process = (new Process(xprof_command(['top', '--json', 'big.xprof'], ['memory_limit=2M'])))->finish();
echo count(json_decode($process->out)->functions), $process->err, "\n";
?>
--EXPECT--
8001
