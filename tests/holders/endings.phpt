--TEST--
An automatic profile has what the script kept, before destructors, and what filled the heap when memory ran out
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

const PROLOGUE = 'class H { public static $a; public $big;
        function __construct() { $this->big = str_repeat("x", mt_rand(900000, 900000)); }
        function __destruct() { $this->big = null; } }
    function rows() { $h = new H(); yield; } ';

$file = scratch() . '/end.xprof';
foreach ([
    'a global object' => '$h = new H();',
    'the same after a shutdown function' => '$h = new H(); register_shutdown_function("time");',
    'a destructor' => 'H::$a = new H();',
    'a generator' => '(H::$a = rows())->current(); register_shutdown_function("time");',
    'a shutdown function' => 'register_shutdown_function(function () { H::$a = [str_repeat("x", mt_rand(9e5, 9e5))]; });',
    'a later one' => 'register_shutdown_function(fn () => register_shutdown_function(fn () => $GLOBALS["h"] = new H()));',
    'one that exits' => '$h = new H(); register_shutdown_function(fn () => exit());',
    'an exception' => '$h = new H(); throw new Exception();',
    'memory_limit' => 'function load() { for (;;) { $rows[] = new H(); } } register_shutdown_function("time"); load();',
    'a fiber' => 'function load() { for (;;) { $rows[] = new H(); } } (new Fiber("load"))->start();',
    'recursion' => 'function down() { down(); } down();',
] as $title => $code) {
    php(["xprof.output_file=$file", 'memory_limit=8M'], PROLOGUE . $code, ['XPROF' => 'holders,sample']);
    echo "$title: ", Xprof\Profile::load($file)->holders()[0]['path'], "\n";
    unlink($file);
}

echo php(['xprof.max_memory=1M'], 'for ($i = 0; $i < 100000; $i++) { $all[] = new stdClass(); }
    xprof_enable(XPROF_FLAGS_HOLDERS); $profile = xprof_stop();
    echo count($profile->holders()), " ", implode(" ", $profile->meta()["note_codes"]), "\n";');
?>
--EXPECT--
a global object: $h->big
the same after a shutdown function: $h->big
a destructor: H::$a->big
a generator: H::$a->rows()::$h->big
a shutdown function: H::$a[*]
a later one: $h->big
one that exits: $h->big
an exception: $h->big
memory_limit: load()::$rows[*]
a fiber: load()::$rows[*]
recursion: {call stack}
0 holders_max_memory
