--TEST--
DOT has the user's function that a costly builtin ran for, though others are called through the same library
--FILE--
<?php
require __DIR__ . '/../../cli/profile.inc';

$page = implode(';', array_map(fn ($layer) => "Orm\\layer$layer", range(1, 20))) . ';App\page';
$path = profile(tempnam(sys_get_temp_dir(), 'xprof'), [
    "$page;Orm\\render;App\\similar;Orm\\compare;levenshtein" => ['wt' => 400],
    "$page;Orm\\render;App\\row;Orm\\compare;trim" => ['wt' => 300],
    "$page;Orm\\render;App\\row;Orm\\compare;md5" => ['wt' => 200],
]);
$dot = Xprof\Profile::load($path)->export('dot', ['nodes' => 8]);
unlink($path);
preg_match_all('/^(f\d+) \[id="\w+" label="(?:App\\\\+)?(\w+)/m', $dot, $boxes);
preg_match_all('/^(f\d+ -> f\d+) .*label="(.*?)"/m', $dot, $arrows, PREG_SET_ORDER);
foreach ($arrows as [, $ends, $label]) {
    $ends = strtr($ends, array_combine($boxes[1], $boxes[2]));
    echo preg_match('/ (levenshtein|trim)$/', $ends) ? "$ends$label\n" : '';
}
?>
--EXPECT--
similar -> levenshtein 400.00 us
row -> trim 300.00 us
