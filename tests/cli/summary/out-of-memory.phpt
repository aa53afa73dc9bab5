--TEST--
Running out of memory is blamed on the function that held most, with all the builtins that it called
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php
    function load(&$kept) { $kept[] = str_repeat("x", 1000); $kept[] = str_pad("", 1000); $kept[] = strrev($kept[0]); }
    function other(&$kept) { $kept[] = str_repeat("z", 1500); }
    for ($kept = [];;) { load($kept); other($kept); }');
foreach (['heap', 'memory,stacks', 'none'] as $flags) {
    $summary = xprof('run', '--flags', $flags, '-d', 'memory_limit=8M', '-o', 'p.xprof', 'app.php')->err;
    echo section($summary, 'What to fix');
}
?>
--EXPECTF--
What to fix
  1. Out of memory at app.php:2
     load held %f MiB when the program reached memory_limit.
     Fix: Keep less at once: %s
What to fix
  1. Out of memory at app.php:2
     The program reached memory_limit. The largest peak growth, %f MiB (%s), was in load. That is only a hint: the heap flag (xprof run --flags heap) shows who held the memory.
     Fix: Keep less at once: %s
What to fix
  1. Out of memory
     The program reached memory_limit. A profile with the heap flag (xprof run --flags heap) shows who held the memory.
     Fix: Keep less at once: %s
