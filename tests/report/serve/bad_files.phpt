--TEST--
A file that cannot be read is listed with the cause, and left out of Merge, Compare and Outliers
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

foreach (range(1, 12) as $i) {
    $good = Xprof\Profile::load(profile("dir/$i.xprof", ['f' => ['wt' => 10 * $i]]))->export('xprof');
}
file_put_contents('dir/cut.xprof', substr($good, 0, strpos($good, '"edges"')));
// Only loading shows what is wrong with this one.
file_put_contents('dir/12.xprof', str_replace('"edges"', '"egdes"', $good));
sleep(1);
$server = new Served('dir');
foreach (['read', 'remembered'] as $_) {
    echo implode(array_column($server->data('/')['entries'], 'problem')), "\n";
}
$targets = [
    '/report?file=1.xprof&file=cut.xprof&file=12.xprof',
    '/report?file=1.xprof&base=2.xprof&base=cut.xprof&base=12.xprof',
    '/outliers',
];
foreach ($targets as $target) {
    preg_match_all('/\w+\.xprof(?= is left out)/', json_encode($server->data($target)), $names);
    echo implode(' ', array_unique($names[0])), "\n";
}
echo $server->get('/report?file=cut.xprof')[0], "\n";
?>
--EXPECTF--
Cannot load cut.xprof: it is cut off in line %d
Cannot load cut.xprof: it is cut off in line %d
cut.xprof 12.xprof
cut.xprof 12.xprof
cut.xprof 12.xprof
422
