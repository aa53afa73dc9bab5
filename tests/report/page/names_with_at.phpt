--TEST--
A name that ends in @ and digits is not taken for a recursion
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

$long = 'f@99999999999999999999';
profile('p.xprof', ['f' => ['wt' => 1], 'f;f' => ['wt' => 2], 'f@0' => ['wt' => 4], $long => ['wt' => 8]]);
['names' => $names, 'edges' => $edges] = report_data('p.xprof');
foreach ($edges['callee'] as $edge => $callee) {
    echo $names[$callee], $edges['calleeIsInner'][$edge] ? ', inner' : '', ": {$edges['now']['wt'][$edge]}\n";
}
foreach (['f', $long] as $name) {
    echo json_encode(array_column(xprof_json('show', $name, 'p.xprof')['callers'], 'wt', 'name')), "\n";
}
?>
--EXPECT--
f: 3
f, inner: 2
f@0: 4
f@99999999999999999999: 8
{"main()":3,"f":0}
{"main()":8}
