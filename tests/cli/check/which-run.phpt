--TEST--
check says which request or test a file is of
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

shop('runs/1.xprof', ['labels' => [['test', 'CartTest::testTotal']]]);
echo xprof('check', 'runs', '--max', 'in_array:ct=5');
['subject' => $subject, 'labels' => $labels] = xprof_json('check', 'runs', '--max', 'in_array:ct=5')['files'][0]['meta'];
echo "$subject, {$labels['test']}\n";
?>
--EXPECT--
runs/1.xprof
GET /cart
test=CartTest::testTotal
          spent  max  budget
  BROKEN  1,210    5  in_array:ct=5, at src/App.php:7

Broken: 1 of 1 budget
(1)
GET /cart, CartTest::testTotal
