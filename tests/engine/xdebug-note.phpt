--TEST--
Xdebug gets a note if it is at work, whatever the environment says by then
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_PEERS'), 'needs XPROF_TEST_PEERS');
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

foreach (['off' => 'develop', 'develop' => 'off'] as $mode => $setting) {
    echo php(['zend_extension=' . getenv('XPROF_TEST_PEERS') . '/xdebug.so', "xdebug.mode=$setting"], '
        putenv("XDEBUG_MODE");
        xprof_enable();
        echo substr_count(json_encode(xprof_stop()->meta()["notes"]), "Xdebug was on"), "\n";
    ', ['XDEBUG_MODE' => $mode]);
}
?>
--EXPECT--
0
1
