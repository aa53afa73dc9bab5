--TEST--
The census and main()'s mu are from after the last shutdown function and before the destructors, whatever the globals are
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

const PROLOGUE = 'class Memo { static $all; } class Row { public $text; }
    function rows() { $row = new Row(); $row->text = str_repeat("x", mt_rand(1 << 20, 1 << 20)); yield; }
    function leak() { (Memo::$all[] = rows())->current(); }
    leak(); ';

foreach ([
    'none' => '',
    'one' => 'register_shutdown_function("leak");',
    'nested' => 'register_shutdown_function(function () { leak(); register_shutdown_function("leak"); });',
    'exit' => 'register_shutdown_function("leak"); exit();',
] as $title => $code) {
    $folder = scratch();
    echo php(["xprof.output_dir=$folder"], PROLOGUE . $code, ['XPROF' => 'memory,gc']);
    [$profile] = profiles_in($folder);
    $functions = $profile->functions();
    echo "$title: ", $profile->meta()['objects']['Row'] ?? 0, ' rows, ', $functions['main()']['mu'] >> 20, ' MiB';
    echo implode(preg_grep('/^xprof/', array_keys($functions))), "\n";
}

$folder = scratch();
php(["xprof.output_dir=$folder"], PROLOGUE . 'register_shutdown_function(fn () => exit());', ['XPROF' => 'heap']);
var_dump(in_array('exit_in_shutdown', profiles_in($folder)[0]->meta()['note_codes'], true));

// With the stack full, one more call would be a second error.
$output = php(["xprof.output_dir=$folder", 'memory_limit=8M'], 'function down() { down(); } down();', ['XPROF' => 'gc']);
var_dump(substr_count($output, 'Allowed memory'));
?>
--EXPECT--
none: 1 rows, 1 MiB
one: 2 rows, 2 MiB
nested: 3 rows, 3 MiB
exit: 2 rows, 2 MiB
bool(true)
int(1)
