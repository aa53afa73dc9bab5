--TEST--
Beside the real xhprof, in either order, xprof warns and stays out of its way
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(!getenv('XPROF_TEST_XHPROF'), 'needs the module that ./dev ci site builds');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

[$xprof, $real] = ['extension=' . xprof_library(), 'extension=' . getenv('XPROF_TEST_XHPROF')];
$code = 'echo phpversion("xhprof"), " ", xhprof_enable(), "\n"; xprof_enable(); leaf(); show(xprof_disable());';
foreach ([[$xprof, $real], [$real, $xprof]] as $order) {
    echo ltrim(php([...$order, 'xprof.xhprof_compat=1', 'display_startup_errors=1'], $code));
}
?>
--EXPECT--
Warning: xprof.xhprof_compat has no effect, because the xhprof extension is loaded in Unknown on line 0
0.0.1 stand-in
main() 1
main()==>leaf 1
Warning: xprof.xhprof_compat has no effect, because the xhprof extension is loaded in Unknown on line 0
0.0.1 stand-in
main() 1
main()==>leaf 1
