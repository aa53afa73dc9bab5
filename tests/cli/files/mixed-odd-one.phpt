--TEST--
Of sampled and traced profiles, the error names one of the rarer kind, wherever it comes
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach (['s1' => 256, 's2' => 256, 't1' => 0, 't2' => 0] as $name => $flags) {
    profile($name, ['f' => ['ct' => 1, 'wt' => 1]], ['flags' => $flags]);
}
foreach (['s1 t1 t2', 't1 s1 s2', 's1 s2 t1', 's1 t1'] as $files) {
    echo "$files: ", explode(': ', (string) xprof('top', ...explode(' ', $files)))[1], "\n";
}
?>
--EXPECT--
s1 t1 t2: s1
t1 s1 s2: t1
s1 s2 t1: t1
s1 t1: s1
