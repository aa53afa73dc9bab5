--TEST--
--flags replaces the default, or changes it with + and -
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

touch('app.php');
foreach ([null, 'CPU, no_builtins', '-gc,-cpu,+no_builtins', 'none', '+sample'] as $list) {
    xprof('run', '-o', 'p.xprof', ...$list ? ['--flags', $list] : [], ...['app.php']);
    echo Xprof\Profile::load('p.xprof')->meta()['flags'], "\n";
}
?>
--EXPECT--
78
3
13
0
330
