--TEST--
Enabling and disabling in one thread does nothing to another
--SKIPIF--
<?php require __DIR__ . '/skipif.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';

run_threads(5, <<<'PHP'
    function step() { meet(); }

    xprof_enable();
    step();
    step();
    step();
    echo 'steps: ', xprof_disable()['main()==>step']['ct'], "\n";
    PHP, <<<'PHP'
    meet();
    echo 'enabled: ', json_encode(xprof_enabled()), ', disable: ', json_encode(xprof_disable()), "\n";
    [$started, $edges] = [xprof_enable(), xprof_disable()];
    echo 'enable: ', json_encode($started), ', edges: ', json_encode(array_keys($edges)), "\n";
    meet();
    meet();
    PHP);
?>
--EXPECT--
5 x steps: 3
5 x enabled: false, disable: null
5 x enable: true, edges: ["main()"]
exit status 0
