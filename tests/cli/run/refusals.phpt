--TEST--
A mistake is reported before anything runs
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('app.php', '<?php echo "ran\n";');
file_put_contents('wrapper', "#!/bin/sh\nexec php app.php\n");
$mistakes = [
    ['--flags', 'cpu,heep', 'app.php'], ['--flags', 'heap,sample', 'app.php'], ['-d', '=1', 'app.php'], ['-o', 'app.php', 'app.php'],
    ['-o', 'nowhere/p.xprof', 'app.php'], ['missing.php'], ['php', 'app.php'], ['wrapper'], ['/'],
];
foreach ($mistakes as $words) {
    echo xprof('run', ...$words);
}
echo (new Process(xprof_command(['run', '--flags', 'cpu', 'app.php']), ['XPROF' => 'heap']))->finish();
?>
--EXPECT--
! xprof: there is no flag 'heep' (did you mean heap?): use no_builtins, cpu, memory, stacks, alloc, heap, gc, io, sample, no_overhead, timeline, framework, holders or none; see `xprof run --help`
(2)
! xprof: --flags cannot have heap with sample; see `xprof run --help`
(2)
! xprof: -d takes NAME=VALUE, not '=1'; see `xprof run --help`
(2)
! xprof: app.php is the input as well, and would be lost; give -o another name
(2)
! xprof: cannot write nowhere/p.xprof: there is no directory nowhere; make it first
(2)
! xprof: there is no script missing.php; name a PHP file, or a tool on PATH
(2)
! xprof: leave out 'php': `xprof run script.php` starts PHP itself; see `xprof run --help`
(2)
! xprof: wrapper is not a PHP script; name the script it starts, or run it with XPROF=1
(2)
! xprof: / is a directory; name a PHP file, or a tool on PATH
(2)
! xprof: XPROF in the environment names flags, and would override --flags; unset it; see `xprof run --help`
(2)
