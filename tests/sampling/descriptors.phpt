--TEST--
Sampling leaves no descriptor behind, and takes none that a daemon expects to get
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(PHP_OS !== 'Linux', 'needs Linux');
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

echo php([], <<<'PHP'
    $before = scandir('/proc/self/fd');
    fclose(STDIN);
    xprof_enable(XPROF_FLAGS_SAMPLE);
    $input = fopen('/dev/zero', 'r');
    echo readlink('/proc/self/fd/0'), "\n";
    xprof_stop();
    var_dump(scandir('/proc/self/fd') === $before);
    PHP);
?>
--EXPECT--
/dev/zero
bool(true)
