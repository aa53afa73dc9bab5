<?php

use Xprof\Profile;

require_once __DIR__ . '/../../profile/build.inc';
require_once __DIR__ . '/../../skip.inc';

/** Debian ships flamegraph.pl within NYTProf. */
const FLAMEGRAPH = '/usr/share/perl5/Devel/NYTProf/flamegraph.pl';

/** The last three differ only in what a careless writer would lose. */
const AWKWARD_NAMES = [
    'sql::SELECT a; SELECT "b" WHERE c <> ? & d', "line\nbreak\r\t", 'line 12', '(7) A\B::{closure:/n.php(12)}\\',
    "\u{e9}t\u{e9}  \u{2028}\u{ffff} ", "caf\xE9", "caf\xE8", 'caf%E9',
];

function skip_without(string $command): void
{
    skip_under_valgrind();
    skip_if(!shell_exec("command -v $command 2>/dev/null"), "needs $command");
}

/** Each awkward name has its own wall time, 100 microseconds more than the last, and every other one frees memory. */
function awkward_profile(): Profile
{
    $stacks = ['main()' => [1, 5000, 0, 64, 0], 'main() > outer' => [1, 4000, 0, 64, 0]];
    foreach (AWKWARD_NAMES as $i => $name) {
        $stacks["main() > outer > $name"] = [$i, ($i + 1) * 100, 0, $i % 2 ? -1000 : 1000, 0];
    }
    $meta = ['subject' => native_text("GET /\"a\"\\\n\xFF"), 'notes' => ["Two\nlines."]];
    $document = native($stacks, ['meta' => $meta]);
    foreach (AWKWARD_NAMES as $i => $name) {
        $document['functions'][$i + 2] = [native_text($name), native_text("$name.php"), $i];
    }
    return load($document);
}

/** A profile as the recorder makes them, with direct and mutual recursion. */
function recorded_profile(): Profile
{
    $even = function (int $n) use (&$odd): void {
        array_map($odd, $n ? [$n - 1, 0] : []);
    };
    $odd = function (int $n) use (&$even, &$odd): void {
        usleep(50);
        $n && ($n % 3 ? $even : $odd)($n - 1);
    };
    xprof_enable(XPROF_FLAGS_STACKS | XPROF_FLAGS_CPU);
    $even(12);
    $even = $odd = null;
    return xprof_stop();
}

/** Exports the profile, and returns what the reader prints for it. Any complaint is printed. */
function read_with(array $command, Profile $profile, string $format, array $options = []): string
{
    $folder = scratch();
    $profile->save("$folder/export", $format, $options);
    $streams = [1 => ['pipe', 'w'], 2 => ['file', "$folder/errors", 'w']];
    $process = proc_open([...$command, "$folder/export"], $streams, $pipes, $folder);
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);
    echo file_get_contents("$folder/errors"), $status ? "status $status\n" : '';
    return $output;
}

/** Prints each function whose figure, by its escaped name, is further from the profile's than `$slack`. */
function compare(array $read, Profile $profile, string $key, int $slack = 0): void
{
    $found = array_combine(array_map('rawurldecode', array_keys($read)), $read);
    $functions = $profile->functions();
    foreach ($functions + $found as $name => $ignored) {
        if (abs(($found[$name] ?? 0) - ($functions[$name][$key] ?? -1000)) > $slack) {
            echo "$key of $name: read ", $found[$name] ?? 'none', ', not ', $functions[$name][$key] ?? 'none', "\n";
        }
    }
    echo "$key: compared ", count($functions), " functions\n";
}
