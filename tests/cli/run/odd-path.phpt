--TEST--
The output's path may hold anything that means something in php.ini
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

touch('app.php');
foreach (['a;b "c" \'d\' ${HOME} $e (f|g) ~!^&=.xprof', 'E_ALL', "back\\\\slash\\", "line\nbreak"] as $name) {
    xprof('run', '-q', '-o', $name, 'app.php');
    var_dump(is_file($name));
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
