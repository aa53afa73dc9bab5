--TEST--
Names that change with every build compare, and add up, as the same
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

function build(int $n, array $more = []): array
{
    $hash = fn (string $what) => md5("$what$n");
    $container = ['ContainerGwRFdxx', 'ContainerVX5Q_xb'][$n];
    $stacks = [
        "$container\\getRouterService::do",
        "run_init::var/cache/prod/$container/getRouterService.php",
        "$container\\EntityManagerGhost" . ucfirst(substr($hash('ghost'), 0, 7)) . '::flush',
        "$container\\MailerProxy" . ucfirst(substr($hash('proxy'), 0, 7)) . '::send',
        "ComposerAutoloaderInit{$hash('composer')}::getLoader",
        "run_init::/srv/shop/releases/2026031{$n}/config.php",
        ...array_map(fn ($view) => "__TwigTemplate_{$hash($view)}::doDisplay;view::$view.twig", $n ? ['a', 'b'] : ['b', 'a']),
        ...array_map(fn ($view) => "view::$view;run_init::storage/views/{$hash($view)}.php", $n ? ['c', 'd'] : ['d', 'c']),
        ...$more,
    ];
    // Each has its own cost, so that a wrong pair shows.
    $cost = fn ($stack) => ['wt' => crc32(substr(strstr($stack, 'view::') ?: $stack, 0, 7)) % 1000 + 100];
    return array_combine($stacks, array_map($cost, $stacks));
}

function changed(string ...$paths): string
{
    $rows = array_filter(xprof_json('diff', ...$paths)['functions'], fn ($row) => $row['change']['wt'] != 0);
    $names = array_column($rows, 'name');
    sort($names);
    return json_encode($names, JSON_UNESCAPED_SLASHES) . "\n";
}

foreach ([0, 1] as $n) {
    profile("both/$n.xprof", build($n));
    $at = fn (int $line) => 'src/a.php:' . ($line + 2 * $n);
    // The first closure moves to the line of the second.
    $moved = ["array_map;{closure:{$at(10)}};trim", "usort;{closure:{$at(12)}};strcmp", "class@anonymous:{$at(30)}::run"];
    foreach (range(1, 4) as $run) {
        profile("$n/$run.xprof", build($n, $moved));
    }
}
echo changed('0/1.xprof', '1/1.xprof'), changed('0', '1'), changed('both', 'both/0.xprof');
echo !preg_match('/Worse|Better|Calls that/', xprof('diff', '0', '1')->out) ? "no change is proven\n" : xprof('diff', '0', '1');
echo count(xprof_json('top', 'both')['functions']) - count(xprof_json('top', 'both/0.xprof')['functions']), " more in a sum\n";
preg_match('~id="data">(.*)</script>~', xprof('report', '-o', '-', '--base', '0', '1')->out, $match);
echo str_contains($match[1], 'ContainerGwRFdxx\\\\get') ? "the report has both names\n" : "the report has the later name\n";

// These only look alike.
profile('a.xprof', array_fill_keys(['ContainerBuilder\a', 'f;{closure:a.php:1};g', 'h;{closure:a.php:5};i'], ['wt' => 1]));
profile('b.xprof', array_fill_keys(['ContainerFactory\a', 'h;{closure:a.php:1};i'], ['wt' => 1]));
echo changed('a.xprof', 'b.xprof');

$nested = Xprof\Profile::load(profile('nested.xprof', ['a;b' => ['wt' => 1]]));
foreach ([['a' => 'b'], ['a' => 'x==>y'], ['a' => 'main()']] as $names) {
    try {
        $nested->withNames($names);
    } catch (Xprof\Exception $error) {
        echo strtok($error->getMessage(), ':'), "\n";
    }
}
?>
--EXPECT--
[]
[]
[]
no change is proven
0 more in a sum
the report has the later name
["ContainerBuilder\\a","ContainerFactory\\a","f","g","main()","{closure:a.php:1} (before)"]
Cannot rename the functions
Cannot rename the functions
Cannot rename the functions
