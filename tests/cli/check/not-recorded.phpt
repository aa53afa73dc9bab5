--TEST--
A budget for frames that were not recorded is an error, since it could never be broken
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

foreach (['sql::*', 'http::GET example.org/', '{gc}'] as $frames) {
    echo xprof('check', shop(), '--max', "$frames:ct=0");
}
?>
--EXPECT--
! xprof: shop.xprof has no sql::* frames; record them with `xprof run --flags +io`
(2)
! xprof: shop.xprof has no http::GET example.org/ frames; record them with `xprof run --flags +io`
(2)
! xprof: shop.xprof has no {gc} frames; record them with `xprof run --flags +gc`
(2)
