--TEST--
A profile saved at the end shows what the script held, not what PHP's clean-up left
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

$file = scratch() . '/end.xprof';
echo php(["xprof.output_file=$file"], 'class Item { public $text; } class Worker { public $seen = [];
    function handle($i) { $this->seen[] = $item = new Item(); $item->text = str_repeat("x", 10000 + $i); } }
    $worker = new Worker(); for ($i = 0; $i < 300; $i++) { $worker->handle($i); }', ['XPROF' => 'heap,gc']);
$profile = Xprof\Profile::load($file);
var_dump($profile->functions()['Worker::handle']['live'] > 3000000, $profile->meta()['objects']);
?>
--EXPECT--
bool(true)
array(2) {
  ["Item"]=>
  int(300)
  ["Worker"]=>
  int(1)
}
