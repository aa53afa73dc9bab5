--TEST--
A bad row of xprof.frames gets one warning with the right form, and the other rows work
--FILE--
<?php
require __DIR__ . '/frames.inc';
require __DIR__ . '/../child.inc';

function fire($name) { leaf(); }

set_error_handler(fn ($level, $text) => print strstr($text, '. A rule is KIND FUNCTION NAME, as in: event', true) . "\n");
foreach (
    [
        'fire', 'sql fire $1', 'hook', 'hook Bus:: $1', 'hook Bus->send $1', 'hook fire', 'hook fire ->name', 'hook fire $0',
        'hook fire $99999999999', 'hook fire $1->name()', 'hook fire $1[a', "hook fire 'a", 'hook fire $1 ??', 'hook fire $1 $2',
        'hook fire $1' . str_repeat('->a', 12),
    ] as $row
) {
    $frames = named_frames(profile_with("$row,\n hook fire \$1,", fn () => fire('good')));
    echo $frames === ['hook::good' => 1] ? '' : "the good row is lost\n";
}
set_error_handler(fn ($level, $text) => print "$text\n");
show_frames(profile_with(str_repeat('hook other $1,', 31) . 'hook fire $1->a, hook fire $1, hook fire $1', fn () => fire('a')));

$folder = scratch([
    'php.ini' => "xprof.frames = \"event App\\Bus::dispatch \$message->headers[type],\r\n\tview render\r\n\"\r\n",
    'script.php' => '<?php namespace App; class Bus { function dispatch($message) { usleep(1); } }
        xprof_enable(XPROF_FLAGS_FRAMEWORK);
        (new Bus())->dispatch((object) ["headers" => ["type" => "paid"]]);
        echo implode("\n", preg_grep("/>event/", array_keys(xprof_disable()))), "\n";
        ini_set("xprof.frames", "");',
]);
echo ltrim(output_of(php_command([], '-c', "$folder/php.ini", "$folder/script.php")));
?>
--EXPECTF--
xprof.frames leaves out the rule "fire": its kind is not view, hook, event, route, job or request
xprof.frames leaves out the rule "sql fire $1": its kind is not view, hook, event, route, job or request
xprof.frames leaves out the rule "hook": its function is not a function's name or Class::method
xprof.frames leaves out the rule "hook Bus:: $1": its function is not %s
xprof.frames leaves out the rule "hook Bus->send $1": its function is not %s
xprof.frames leaves out the rule "hook fire": its name is not an argument or $this, followed by properties and keys; no method can be called, and there are at most 12 steps
xprof.frames leaves out the rule "hook fire ->name": its name is not %s
xprof.frames leaves out the rule "hook fire $0": its name is not %s
xprof.frames leaves out the rule "hook fire $99999999999": its name is not %s
xprof.frames leaves out the rule "hook fire $1->name()": its name is not %s
xprof.frames leaves out the rule "hook fire $1[a": its name is not %s
xprof.frames leaves out the rule "hook fire 'a": its name is not %s
xprof.frames leaves out the rule "hook fire $1 ??": its name is not %s
xprof.frames leaves out the rule "hook fire $1 $2": it goes on after its name
xprof.frames leaves out the rule "hook fire $1->a->a->a->a->a->a->a->a->a->a->a->a": its name is not %s
xprof.frames leaves out the rules after the first 32
Warning: xprof.frames leaves out the rule "view render": its name is not %s. A rule is KIND FUNCTION NAME, as in: event App\Bus::dispatch $message->name in Unknown on line 0
App\Bus::dispatch==>event::paid
