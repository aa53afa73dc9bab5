--TEST--
Beside Xdebug, Excimer or Tideways, in either order, counts are exact
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_PEERS'), 'needs XPROF_TEST_PEERS');
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$peers = getenv('XPROF_TEST_PEERS');
$setups = [
    ["zend_extension=$peers/xdebug.so", '', 'echo xdebug_get_stack_depth() > 0 ? "works" : "broken";'],
    // One tick only: this Excimer can crash by itself when it is stopped during one.
    ["extension=$peers/excimer.so", '$peer = new ExcimerTimer(); $peer->setInterval(0.0002);
        $peer->setCallback(function () use (&$fired) { $fired = true; }); $peer->start();',
        'for ($i = 0; !$fired && $i < 500; $i++) { usleep(10000); } usleep(50000); echo $fired ? "works" : "broken";'],
    ["extension=$peers/tideways_xhprof.so", 'tideways_xhprof_enable();',
        'echo tideways_xhprof_disable()["hot==>Box::mix"]["ct"] === 20000 ? "works" : "broken";'],
];
$ours = 'extension=' . xprof_library();
foreach ($setups as [$theirs, $start, $check]) {
    $outputs = [];
    foreach ([[$ours, $theirs], [$theirs, $ours]] as $order) {
        foreach (['proxy', 'observer'] as $hook) {
            $outputs[] = php([...$order, "xprof.hook=$hook"], 'require "' . __DIR__ . "/../opcache/hot.inc\"; $start
                xprof_enable(0, ['ignored_functions' => ['{closure*']]); hot(20000); show(xprof_disable()); $check");
        }
    }
    echo implode("\nbut also\n", array_unique($outputs)), "\n";
}
?>
--EXPECT--
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
works
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
works
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
works
