--TEST--
withOnly() gives the cost of the rest to the nearest caller, and groups() counts nested calls once
--FILE--
<?php
require __DIR__ . '/build.inc';

$stacks = [
    'main()' => [1, 100],
    'main() > boot' => [1, 90],
    'main() > boot > page' => [1, 50],
    'main() > boot > page > orm' => [2, 40],
    'main() > boot > page > orm > 7' => [4, 30],
    'main() > boot > page > orm > 7 > orm' => [4, 20],
    'main() > boot > page > orm > 7 > orm > page' => [3, 5],
    'main() > boot > orm' => [1, 25],
    'main() > boot > orm > page' => [2, 15],
];
$profile = profile($stacks);
$own = $profile->withOnly(['page', 7, 'missing']);
stacks($own);
rows($own->edges());
var_dump(load($own->export('xprof'))->functions() === $own->functions(), $own->meta() === $profile->meta());

$groups = ['boot' => 'library', 'orm' => 'library', 'page' => 1, 7 => '1'];
rows($profile->groups($groups));
rows($profile->groups([]));

echo "Without stacks:\n";
$flat = profile(array_slice($stacks, 0, 5), ['nodes' => [], 'meta' => ['flags' => 0]]);
echo $flat->withOnly([7])->meta()['stacks'], "\n";
rows($flat->withOnly([7])->edges());
rows($flat->groups($groups));

echo "Sampled, and deep:\n";
$sampled = Xprof\Profile::load(sample_path('sampled'));
rows($sampled->groups(['work' => 'all', 'usleep' => 'all']));
stacks($sampled->withOnly(['usleep']));
rows(chain(10_000)->withOnly(['down'])->groups(['down' => 'deep']));

attempt(fn () => $profile->withOnly([[]]));
attempt(fn () => $profile->groups(['page' => null]));
?>
--EXPECT--
main(): ct=1 wt=100
main() > page: ct=3 wt=65
main() > page > 7: ct=4 wt=30
main() > page > 7 > page: ct=3 wt=5
main()==>page: ct=3 wt=65
page==>7: ct=4 wt=30
7==>page@1: ct=3 wt=5
main(): ct=1 wt=100
bool(true)
bool(true)
library: ct=8 wt=90 self_wt=50
1: ct=10 wt=65 self_wt=40
Without stacks:
estimated
main()==>7: ct=4 wt=30
main(): ct=1 wt=100
library: ct=3 wt=90 self_wt=50
1: ct=5 wt=50 self_wt=40
Sampled, and deep:
all: ct=4 self_ct=4 wt=5000 self_wt=5000
main(): ct=4 wt=5000
main() > usleep: ct=1 wt=2000
deep: ct=10000 wt=10000 self_wt=10000
TypeError: Xprof\Profile::withOnly(): Argument #1 ($names) must hold only strings, array given
TypeError: Xprof\Profile::groups(): Argument #1 ($groups) must hold only strings, null given
