--TEST--
The command loads the extension by itself, and says so if it cannot
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

file_put_contents('broken.so', 'not a library');
foreach ([xprof_library(), 'missing.so', 'broken.so'] as $file) {
    $process = (new Process([PHP_BINARY, '-n', XPROF, '--version'], ['XPROF_EXTENSION' => $file]))->finish();
    $replacements = [phpversion('xprof') => 'X', PHP_VERSION => 'Y', getcwd() => '.'];
    echo strtr(preg_replace('/^(! )?(PHP )?Warning: .*\n|^\n/m', '', $process), $replacements);
}
?>
--EXPECT--
xprof X (PHP Y)
! xprof: XPROF_EXTENSION names missing.so, which is not a file; correct it or unset it
(2)
! xprof: PHP Y cannot load ./broken.so; build it again, with this PHP's phpize
(2)
