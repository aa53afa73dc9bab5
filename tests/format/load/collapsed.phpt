--TEST--
Collapsed stacks load as samples without times, up to a limit
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$profile = load("# phpspy\r\n<main>;a;b c;a 2\r\n\r\n;<main>;a 3\r\n<main>;a; 1\r\nmain();d\t4");
rows($profile->edges());
var_dump($profile->meta()['sampled'], load($profile->export('xprof'))->edges() === $profile->edges());
attempt(fn () => $profile->export('xhprof'));
attempt(fn () => Xprof\Profile::merge([$profile, Xprof\Profile::load(sample_path('sampled'))]));
foreach (["a 1\rb 2\r", "a 1\na;b\nc 1\n", "a 1\na;b 0.5\n", "a 1\na;", str_repeat('a;', 4000001) . 'a 1'] as $bytes) {
    attempt(fn () => load($bytes));
}
?>
--EXPECTF--
main()==><main>: ct=6
<main>==>a: ct=6
a==>b c: ct=2
b c==>a@1: ct=2
main()==>d: ct=4
main(): ct=10
bool(true)
bool(true)
Xprof\Exception: Cannot export the profile: the format xhprof needs times, and this profile has only samples
Xprof\Exception: %s: some have times, and some only samples of an unknown length
Xprof\Exception: Cannot load profile: its lines end in CR alone; convert them to LF
Xprof\Exception: Cannot load profile: line 2 is not a collapsed stack and a whole number, as in "a;b 3"
Xprof\Exception: Cannot load profile: line 2 is not a collapsed stack and a whole number, as in "a;b 3"; the file may be cut off
Xprof\Exception: Cannot load profile: line 2 is not a collapsed stack and a whole number, as in "a;b 3"; the file may be cut off
Xprof\Exception: Cannot load profile: it has more than the limit of 4000000 different stacks
