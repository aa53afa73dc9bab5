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

// No global has an object, so PHP goes straight to the generator and the destructor.
echo php(["xprof.output_file=$file"], 'class Memo { static $all; public $text; function __destruct() { $this->text = ""; } }
    function fill() { return str_repeat("x", mt_rand(1e6, 1e6)); } function rows() { $text = fill(); yield; }
    Memo::$all = [rows(), new Memo()]; Memo::$all[0]->current(); Memo::$all[1]->text = fill();
    register_shutdown_function("time");', ['XPROF' => 'heap']);
echo intdiv(Xprof\Profile::load($file)->functions()['fill']['live'], 1000000), " MB\n";
?>
--EXPECT--
bool(true)
array(2) {
  ["Item"]=>
  int(300)
  ["Worker"]=>
  int(1)
}
2 MB
