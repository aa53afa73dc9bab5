--TEST--
A comparison holds the stacks of both profiles, and the metrics that both have
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

profile('before.xprof', ['a;gone' => ['wt' => 5, 'cpu' => 5], 'b' => ['wt' => 7]]);
profile('after.xprof', ['b;gone' => ['wt' => 1], 'b' => ['wt' => 9], 'new' => ['wt' => 2]]);
$data = report_data('--base', 'before.xprof', 'after.xprof');
print_stacks($data);
echo implode(' ', $data['metrics']), "\n", implode("\n", $data['notes']);
?>
--EXPECT--
main() 12 -> 12
main() b 7 -> 10
main() b gone 0 -> 1
main() new 0 -> 2
main() a 5 -> 0
main() a gone 5 -> 0
ct wt
The profiles were recorded with different flags, which changes the times too.
One run a side proves nothing about times: any of these changes may be noise. Give each side a directory of ten runs or more.
