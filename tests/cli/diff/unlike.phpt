--TEST--
diff says when the sides were measured differently, and never compares samples with calls
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

profile('sampled.xprof', ['App\render' => ['ct' => 10, 'wt' => 100000]], ['flags' => 256]);
$json = xprof_json('diff', shop(), 'sampled.xprof');
echo json_encode([$json['notes'], $json['totals']['change']]), "\n";
echo xprof('diff', '--sort', 'ct', 'shop.xprof', 'sampled.xprof');
echo xprof('diff', '--sort', 'cpu', 'shop.xprof', 'sampled.xprof');
?>
--EXPECT--
[["One profile is sampled and the other traced: tracing adds time to every call."],{"wt":0}]
! xprof: a sampled profile has no calls to compare; sort by self_wt
(2)
! xprof: sampled.xprof has no cpu (CPU time); record it with `xprof run --flags +cpu`
(2)
