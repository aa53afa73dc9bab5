--TEST--
When plain PHP code waited, the summary blames the machine, unless builtins had no frames
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach ([0, XPROF_FLAGS_NO_BUILTINS] as $flags) {
    profile('p.xprof', ['App\compute' => ['wt' => 90000, 'cpu' => 30000]], ['flags' => $flags]);
    echo section(xprof('summary', 'p.xprof')->out, 'Waiting');
}
// The longest wait is named only if the busy machine does not explain it.
foreach (['levenshtein' => 100000, 'fread' => 100] as $name => $cpu) {
    profile('p.xprof', ['App\compute' => ['wt' => 90000, 'cpu' => 30000], $name => ['wt' => 300000, 'cpu' => $cpu]]);
    echo "$name: ", in_array('waiting', array_column(xprof_json('summary', 'p.xprof')['findings'], 'code')) ? "waits\n" : "works\n";
}
?>
--EXPECT--
Waiting, off the CPU: 60.0 ms (66.7%)
     self      %  function
  60.0 ms  66.7%  App\compute
  Even plain PHP code waited, so the machine was probably busy: go by CPU time.
Waiting, off the CPU: 60.0 ms (66.7%)
     self      %  function
  60.0 ms  66.7%  App\compute
levenshtein: works
fread: waits
