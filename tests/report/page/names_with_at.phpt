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
    echo $names[$edges['caller'][$edge]], " calls $names[$callee]: {$edges['now']['wt'][$edge]}\n";
}
foreach (['f', $long] as $name) {
    echo json_encode(array_column(xprof_json('show', $name, 'p.xprof')['callers'], 'wt', 'name')), "\n";
}
?>
--EXPECT--
main() calls f: 3
main() calls f@0: 4
main() calls f@99999999999999999999: 8
f calls f: 2
{"main()":3,"f":2}
{"main()":8}
