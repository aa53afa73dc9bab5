--TEST--
That a call had no rule is remembered only for calls that are alike
--FILE--
<?php
require __DIR__ . '/frames.inc';
require __DIR__ . '/../child.inc';

class Page { static function macro() { return static function ($name) { return $name; }; } }
function plain(Closure $macro) { return $macro('wrong'); }
function ruled(string $name, Closure $macro) { return $macro('wrong'); }

echo "A closure from several callers:\n";
show_frames(profile_with('view ruled>Page::{closure} $1', function () {
    foreach ([1, 2, 3] as $round) {
        plain(Page::macro());
        array_map(Page::macro(), ['wrong']);
        ruled('right', Page::macro());
    }
}));

function fire(string $name) { return $name; }
function render(string $name) { return $name; }

echo "One text for two rules, and more texts than are remembered:\n";
$frames = named_frames(profile_with('event fire $1, view render $1', function () {
    foreach ([...range(0, 675), ...range(0, 675)] as $number) {
        $name = 'page.' . chr(97 + intdiv($number, 26)) . chr(97 + $number % 26);
        fire($name);
        render($name);
    }
}));
echo count($frames), ' with ', implode(' or ', array_unique($frames)), " calls\n";

function load(string $name, string $file) { return include $file; }
function lead(string $name, string $file) { return include $file; }
function load_more(string $name, string $file) { return include $file; }

$file = scratch(['part.php' => '<?php return strrev($name);']) . '/part.php';
foreach (['load', 'LOAD*'] as $caller) {
    echo "A file from $caller:\n";
    show_frames(profile_with("view $caller>include \$1", function () use ($file) {
        foreach (['lead', 'load_more', 'load'] as $function) {
            $function($function, $file);
        }
    }));
}
?>
--EXPECT--
A closure from several callers:
view::right 3
One text for two rules, and more texts than are remembered:
1352 with 2 calls
A file from load:
view::load 1
A file from LOAD*:
view::load 1
view::load_more 1
