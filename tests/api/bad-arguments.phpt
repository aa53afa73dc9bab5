--TEST--
A bad argument is named, and nothing starts
--FILE--
<?php
require __DIR__ . '/../show.inc';

$attempts = [
    [1 << 20], [-1], ['cpu'], [0, 'leaf'],
    [0, ['ignore' => []]], [0, ['leaf']],
    [0, ['ignored_functions' => 'leaf']], [0, ['ignored_functions' => ['leaf', 1]]],
    [0, ['labels' => 'a=b']], [0, ['labels' => ['b']]], [0, ['labels' => ['a' => 1]]],
];
foreach ($attempts as $arguments) {
    try {
        xprof_enable(...$arguments);
    } catch (Error $error) {
        echo $error::class, ': ', $error->getMessage(), "\n";
    }
}
var_dump(xprof_enabled());
?>
--EXPECTF--
ValueError: xprof_enable(): Argument #1 ($flags) has the unknown flag 1048576; use the XPROF_FLAGS_* constants
ValueError: xprof_enable(): Argument #1 ($flags) has the unknown flag -1; use the XPROF_FLAGS_* constants
TypeError: xprof_enable(): Argument #1 ($flags) must be of type int, string given
TypeError: xprof_enable(): Argument #2 ($options) must be of type array, string given
ValueError: xprof_enable(): Argument #2 ($options) has the unknown option "ignore"; the options are ignored_functions%s
ValueError: xprof_enable(): Argument #2 ($options) has the unknown option 0; options go by name
TypeError: xprof_enable(): Argument #2 ($options) option "ignored_functions" must be of type array, string given
TypeError: xprof_enable(): Argument #2 ($options) option "ignored_functions" must hold only strings, int given
TypeError: xprof_enable(): Argument #2 ($options) option "labels" must be of type array, string given
TypeError: xprof_enable(): Argument #2 ($options) option "labels" must have only string keys, int given
TypeError: xprof_enable(): Argument #2 ($options) option "labels" must hold only strings, int given
bool(false)
