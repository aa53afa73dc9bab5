--TEST--
dot draws each function under its id, with its name and figures, awkward names included
--SKIPIF--
<?php
require __DIR__ . '/readers.inc';
skip_without('dot');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/readers.inc';

$profile = awkward_profile();
$names = array_keys($profile->functions());
$svg = read_with(['dot', '-Tsvg'], $profile, 'dot');
var_dump((bool) preg_match('//u', $svg));
preg_match_all('~<g id="f(\d+)" class="node">.*?xlink:title="(.*?)">(.*?)</a>~s', $svg, $boxes, PREG_SET_ORDER);
foreach ($boxes as [, $id, $tooltip, $box]) {
    preg_match_all('~<text.*?>(.*?)</text>~', $box, $lines);
    [$tooltip, $label] = array_map(fn ($text) => rawurldecode(html_entity_decode($text)), [$tooltip, implode($lines[1])]);
    $named = $tooltip === $names[$id] && str_starts_with($label, $names[$id]);
    echo "f$id ", $named ? substr($label, strlen($names[$id])) : "is misnamed: $tooltip, $label", "\n";
}
echo substr_count($svg, 'class="edge"'), " arrows\n";
preg_match_all('/>(-[\d.]+ B .*?)</', html_entity_decode(read_with(['dot', '-Tsvg'], $profile, 'dot', ['metric' => 'mu'])), $freed);
echo count($freed[1]), ' with ', $freed[1][0], "\n";

$long = Profile::fromEdges(['main()' => ['ct' => 1, 'wt' => 1], 'main()==>' . str_repeat("\u{e9}\\", 20_000) => ['ct' => 1, 'wt' => 1]]);
echo substr_count(read_with(['dot', '-Tsvg'], $long, 'dot'), 'class="node"'), " boxes\n";
?>
--EXPECT--
bool(true)
f0 1.00 ms (20.0%)of 5.00 ms (100.0%)
f1 400.00 us (8.0%)of 4.00 ms (80.0%)
f2 100.00 us (2.0%)
f3 200.00 us (4.0%)
f4 300.00 us (6.0%)
f5 400.00 us (8.0%)
f6 500.00 us (10.0%)
f7 600.00 us (12.0%)
f8 700.00 us (14.0%)
f9 800.00 us (16.0%)
9 arrows
4 with -1000 B (-24.6%)
2 boxes
