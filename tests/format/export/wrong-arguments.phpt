--TEST--
export() and save() name a wrong format or option, and write nothing
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$profile = profile(['main()' => [1, 1]]);
$folder = scratch();
attempt(fn () => $profile->export('svg'));
attempt(fn () => $profile->export('folded', ['metric' => 'cpu']));
attempt(fn () => $profile->export('folded', ['metric' => 1]));
attempt(fn () => $profile->export('folded', ['unit' => 's']));
attempt(fn () => $profile->export('folded', ['wt']));
attempt(fn () => $profile->export('callgrind', ['metric' => 'wt']));
attempt(fn () => $profile->export('dot', ['nodes' => 0]));
attempt(fn () => $profile->export('dot', ['focus' => 'absent']));
attempt(fn () => $profile->save("$folder/a", "dot\0"));
attempt(fn () => $profile->save("$folder/a", 'dot', ['colour' => true]));
echo implode(' ', scandir($folder)), "\n";
?>
--EXPECT--
ValueError: Xprof\Profile::export(): Argument #1 ($format) must be xprof, xhprof, pprof, speedscope, chrome, folded, callgrind or dot, "svg" given
ValueError: Xprof\Profile::export(): Argument #2 ($options) option "metric" must be one that this profile has (ct, wt), "cpu" given
TypeError: Xprof\Profile::export(): Argument #2 ($options) option "metric" must be of type string, int given
ValueError: Xprof\Profile::export(): Argument #2 ($options) option "unit" must be ns, us or ms
ValueError: Xprof\Profile::export(): Argument #2 ($options) has the option "0", which the format folded does not take
ValueError: Xprof\Profile::export(): Argument #2 ($options) has the option "metric", which the format callgrind does not take
ValueError: Xprof\Profile::export(): Argument #2 ($options) option "nodes" must be from 1 to 1000
ValueError: Xprof\Profile::export(): Argument #2 ($options) option "focus" must be a function of this profile, "absent" given
ValueError: Xprof\Profile::save(): Argument #2 ($format) must be xprof, xhprof, pprof, speedscope, chrome, folded, callgrind or dot, "dot" given
ValueError: Xprof\Profile::save(): Argument #3 ($options) has the option "colour", which the format dot does not take
. ..
