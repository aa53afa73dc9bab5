--TEST--
The function that makes a run slow comes first, and neither its callers nor the code that it calls
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

$typical = [
    'Orm\boot' => ['wt' => 9000], 'App\page' => ['wt' => 1000], 'App\page;App\spin' => ['ct' => 5, 'wt' => 500],
    'App\page;App\list' => ['wt' => 100], 'App\page;App\list;Orm\get' => ['wt' => 50],
    'App\page;App\list;Orm\get;sql::SELECT ?' => ['wt' => 50], 'App\page;App\list;App\row' => ['wt' => 10],
];
$cases = [
    'slower itself' => ['App\page;App\list' => ['wt' => 9000]],
    'a slower library function' => ['Orm\boot' => ['wt' => 19000]],
    'waits in a builtin' => ['App\page;App\list;usleep' => ['wt' => 9000]],
    'a slower statement' => ['App\page;App\list;Orm\get;sql::SELECT ?' => ['wt' => 9000]],
    'calls a library more often' => ['App\page;App\list;Orm\get' => ['ct' => 90, 'wt' => 9000]],
    'is called more often' => ['App\page;App\list;App\row' => ['ct' => 900, 'wt' => 9000]],
    'new, under a new caller' => ['App\page;App\branch' => ['wt' => 10], 'App\page;App\branch;App\rare' => ['wt' => 9000]],
    'new, with a common helper' => ['App\page;App\rare' => ['wt' => 10], 'App\page;App\rare;App\spin' => ['wt' => 9000]],
    'new, with many helpers' => ['App\page;App\rare;App\a' => ['wt' => 5000], 'App\page;App\rare;App\b' => ['wt' => 4000]],
    'calls a common helper' => ['App\page;App\list;App\spin' => ['ct' => 90, 'wt' => 9000]],
    'new, in a library' => ['App\page;Orm\rare;md5' => ['ct' => 90, 'wt' => 9000]],
    'a builtin at the top' => ['usleep' => ['wt' => 9000]],
    'on a slower machine too' => ['Orm\boot' => ['wt' => 13000], 'App\page;App\rare' => ['wt' => 9000]],
];
$figures = fn (array $stacks) => new Xprof\Cli\Analysis\Figures(Xprof\Profile::load(profile('p.xprof', $stacks)));
foreach ($cases as $title => $slow) {
    [$before, $after] = [$figures($typical), $figures(array_replace($typical, $slow))];
    $causes = (new Xprof\Cli\Analysis\Outliers\Attribution($before, $after))->causes();
    $times = array_map(fn ($cause) => $cause['time'], $causes);
    arsort($times);
    echo "$title: ", key($times), array_sum($times) == $after->total('wt') - $before->total('wt') ? '' : ', wrong sum', "\n";
}
?>
--EXPECT--
slower itself: App\list
a slower library function: Orm\boot
waits in a builtin: App\list
a slower statement: App\list
calls a library more often: App\list
is called more often: App\row
new, under a new caller: App\rare
new, with a common helper: App\rare
new, with many helpers: App\rare
calls a common helper: App\list
new, in a library: Orm\rare
a builtin at the top: usleep
on a slower machine too: App\rare
