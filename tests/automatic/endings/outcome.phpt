--TEST--
A profile tells how its script ended and with what status, whatever the shutdown functions do
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$noisy = 'register_shutdown_function(function () { trigger_error("later"); error_clear_last(); exit(7); });';
foreach ([
    'leaf();',
    'exit(259);',
    'throw new Exception;',
    "$noisy throw new Error;",
    'set_exception_handler(fn () => exit(1)); throw new Exception;',
    'eval("class A {} class A {}");',
    "$noisy eval('class A {} class A {}');",
    "$noisy ini_set('memory_limit', '8M'); str_repeat('x', 1 << 24);",
    'xprof_enable();',
    'xprof_auto_save();',
] as $code) {
    ob_start();
    [$profile] = profiles_in(run_saving(['xprof.auto_start=1'], $code));
    ob_end_clean();
    ['ending' => $ending, 'status' => $status, 'note_codes' => $codes] = $profile->meta();
    echo rtrim("$ending " . json_encode($status) . ' ' . implode(',', $codes)), "\n";
}
?>
--EXPECT--
normal 0
normal 3
exception 255 fatal_error
exception 7 fatal_error
normal 1
fatal 255 fatal_error
fatal 7 fatal_error
memory 7 memory_limit
running null cut_short
normal null
