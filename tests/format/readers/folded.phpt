--TEST--
flamegraph.pl draws every stack with its figure, awkward names included
--SKIPIF--
<?php
require __DIR__ . '/readers.inc';
skip_without('perl');
skip_if(!is_file(FLAMEGRAPH), 'needs flamegraph.pl');
?>
--FILE--
<?php
require __DIR__ . '/readers.inc';

function draw(Xprof\Profile $profile, array $options): array
{
    $svg = read_with(['perl', FLAMEGRAPH, '--minwidth=0'], $profile, 'folded', $options);
    preg_match_all('~<title>(.*?) \(([\d,]+) samples, [\d.]+%\)</title>~', $svg, $frames);
    return array_combine(array_map('html_entity_decode', $frames[1]), str_replace(',', '', $frames[2]));
}

$frames = draw(awkward_profile(), []);
ksort($frames);
asort($frames);
rows($frames);
echo draw(awkward_profile(), ['metric' => 'mu'])['all'], " bytes grown\n";
$recorded = recorded_profile();
var_dump((int) draw($recorded, [])['all'] === $recorded->edges()['main()']['wt']);
?>
--EXPECT--
sql::SELECT%20a%3B%20SELECT%20"b"%20WHERE%20c%20()%20?%20&%20d: 100
line%0Abreak%0D%09: 200
line%2012: 300
(7)%20A\B::{closure:/n.php(12)}\: 400
\303\251t\303\251%20%20%E2%80%A8%EF%BF%BF%20: 500
caf%E9: 600
caf%E8: 700
caf%25E9: 800
outer: 4000
all: 5000
main(): 5000
4064 bytes grown
bool(true)
