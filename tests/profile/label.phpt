--TEST--
xprof_label() sets a label of the running profile, and of no other
--FILE--
<?php
require __DIR__ . '/build.inc';

xprof_label('early', 'lost');
xprof_enable(0, ['labels' => ['route' => 'unknown', 'team' => 'shop']]);
xprof_label('route', "cart\0\xFF");
xprof_label('', '');
rows(xprof_stop()->meta()['labels']);
xprof_enable();
var_dump(xprof_stop()->meta()['labels']);
?>
--EXPECT--
route: cart\000\377
team: shop
: 
array(0) {
}
