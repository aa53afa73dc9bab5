--TEST--
The whole, a package and a function each have one figure in every view and export, however short the calls are
--SKIPIF--
<?php
require __DIR__ . '/../../cli/skip.inc';
skip_if(!extension_loaded('zlib'), 'needs zlib');
?>
--FILE--
<?php
require __DIR__ . '/../page.inc';
require __DIR__ . '/../../cli/short-calls.inc';
require __DIR__ . '/../../format/protobuf.inc';

/** @param array<int|float> $self microseconds by function */
function show(string $view, array $self): void
{
    $package = array_filter($self, fn ($name) => str_starts_with($name, 'Orm'), ARRAY_FILTER_USE_KEY);
    echo array_sum($self), ' ', array_sum($package), ' ', $self['Orm\shared'], " $view\n";
}

function sums(array $names, array $values): array
{
    $sums = [];
    foreach ($names as $row => $name) {
        $sums[$name] = ($sums[$name] ?? 0) + $values[$row];
    }
    return $sums;
}

$profile = Xprof\Profile::load(short_calls('p.xprof'));
show('functions()', array_map(fn ($row) => $row['self_wt'], $profile->functions(precise: true)));

$data = report_data('p.xprof');
show("the page's functions", array_combine($data['names'], $data['functions']['now']['self_wt']));
['parent' => $parents, 'now' => ['wt' => $self]] = $data['nodes'];
foreach (array_slice($parents, 1, null, true) as $node => $parent) {
    $self[$parent] -= $data['nodes']['now']['wt'][$node];
}
show("the page's tree", sums(array_map(fn ($fn) => $data['names'][$fn], $data['nodes']['fn']), $self));

preg_match_all('/([^;\n]+) (\d+)$/m', $profile->export('folded'), $lines);
$folded = sums($lines[1], $lines[2]);
echo array_sum($folded), " {$folded['Orm\shared']} folded\n";
$speedscope = json_decode($profile->export('speedscope'), true);
['samples' => $stacks, 'weights' => $weights] = array_column($speedscope['profiles'], null, 'unit')['nanoseconds'];
$leaves = array_map(fn ($stack) => $speedscope['shared']['frames'][end($stack)]['name'], $stacks);
show('speedscope', array_map(fn ($ns) => $ns / 1000, sums($leaves, $weights)));
$samples = protobuf_fields(gzdecode($profile->export('pprof')))[2];
echo array_sum(array_map(fn ($sample) => packed_numbers(protobuf_fields($sample)[2][0])[1], $samples)) / 1000, " pprof\n";
preg_match('/^(?:totals|summary): (.*)/m', $profile->export('callgrind'), $totals);
echo max(explode(' ', $totals[1])) / 1000, " callgrind\n";

$groups = array_column(xprof_json('top', '--by', 'package', 'p.xprof')['groups'], 'self_wt', 'name');
echo array_sum($groups), " {$groups['orm/orm']} ", xprof_json('show', 'Orm\shared', 'p.xprof')['function']['self_wt'], " JSON\n";
$budgets = xprof_json('check', '--max', '*:self_wt=1s', '--max', 'Orm\*:wt=1s', '--max', 'Orm\sh*:wt=1s', 'p.xprof');
echo implode(' ', array_column($budgets['files'][0]['budgets'], 'value')), " check\n";
echo section(xprof('top', '--limit', '2', 'p.xprof')->out, 'Wall time');

echo "Without \$precise, and in JSON, a time is rounded down once.\n";
var_dump($profile->functions()['Orm\g0']['wt'], xprof_json('show', 'Orm\g0', 'p.xprof')['function']['wt']);
?>
--EXPECT--
3000 2750 875 functions()
3000 2750 875 the page's functions
3000 2750 875 the page's tree
3000 875 folded
3000 2750 875 speedscope
3000 pprof
3000 callgrind
3000 2750 875 JSON
3000 2750 875 check
Wall time, by self cost
     self      %    total      %  calls  function
   875 µs  29.2%   875 µs  29.2%  1,000  Orm\shared
  1.88 µs   0.1%  1.88 µs   0.1%      1  Orm\g0
  and 2,000 more; --limit 0 shows all
Without $precise, and in JSON, a time is rounded down once.
int(1)
int(1)
