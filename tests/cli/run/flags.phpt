--TEST--
--flags replaces the default, or changes it with + and -
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

touch('app.php');
foreach ([[], ['--flags', 'CPU, no_builtins'], ['--flags', '-gc,-cpu,+no_builtins'], ['--flags', 'none']] as $flags) {
    xprof('run', '-o', 'p.xprof', ...$flags, ...['app.php']);
    echo Xprof\Profile::load('p.xprof')->meta()['flags'], "\n";
}
?>
--EXPECT--
78
3
13
0
