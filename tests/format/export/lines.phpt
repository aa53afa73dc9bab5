--TEST--
Lines are read, merged, checked, and given to pprof and callgrind
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';
require __DIR__ . '/../protobuf.inc';

$file = file_get_contents(sample_path('lines'));
$profile = load($file);
$moved = load(strtr($file, ['3,12]' => '4,13]', '[0,5,' => '[0,6,']));
$without = load(preg_replace('/,\s*"sources".*/s', '}', $file));
foreach ([$profile, Xprof\Profile::merge([$profile, $moved, $profile, $without])] as $each) {
    foreach ($each->lines() as $row) {
        echo implode(' ', $row), "\n";
    }
    echo json_encode($each->meta()['note_codes']), "\n";
}

echo strstr($profile->export('callgrind'), "\nfl="), "\n";

$pprof = protobuf_fields(gzdecode($profile->export('pprof')));
foreach ($pprof[4] as $location) {
    $fields = protobuf_fields($location);
    $line = protobuf_fields($fields[4][0]);
    $places[$fields[1][0]] = array_keys($profile->functions())[$line[1][0] - 1] . ':' . $line[2][0];
}
foreach (array_map(protobuf_fields(...), $pprof[2]) as $sample) {
    $stack = array_map(fn ($id) => $places[$id], array_reverse(packed_numbers($sample[1][0])));
    echo implode(' > ', $stack), ' ', implode(' ', packed_numbers($sample[2][0])), "\n";
}

foreach ([
    ['[0,5,-1,5,5000000', '[0,5,-1,5,5000001'],
    ['[0,9,2,2,2000000', '[0,9,2,2,2000001'],
    ['[0,5,', '[0,13,'],
    ['[0,5,', '[2,5,'],
    ['[0,5,', '[0,7,'],
    ['[0,11,1,0,0,0]', '[0,11,1,0,0,1]'],
    ['[0,"worker.php"', '[0,""'],
    ['[0,"worker.php",1,20]', '[1,"worker.php",3,12]'],
    ['"flags":266', '"flags":10'],
] as [$from, $to]) {
    try {
        load(str_replace($from, $to, $file));
    } catch (Xprof\Exception $error) {
        echo substr(strrchr($error->getMessage(), ':'), 2), "\n";
    }
}
?>
--EXPECT--
work worker.php 5 5000 5000 5 5 5000 5000 3 12
work worker.php 7 1000 2000 1 2 1000 1000 3 12
work worker.php 9 0 2000 0 2 0 0 3 12
main() worker.php 15 0 9000 0 9 0 6000 1 20
main() worker.php 17 1000 1000 1 1 1000 1000 1 20
[]
work worker.php 5 10000 10000 10 10 10000 10000 3 12
work worker.php 7 2000 4000 2 4 2000 2000 3 12
work worker.php 9 0 4000 0 4 0 0 3 12
main() worker.php 15 0 27000 0 27 0 18000 1 20
main() worker.php 17 3000 3000 3 3 3000 3000 1 20
work worker.php 6 5000 5000 5 5 5000 5000 4 13
work worker.php 7 1000 2000 1 2 1000 1000 4 13
work worker.php 9 0 2000 0 2 0 0 4 13
["lines_missing"]

fl=(1) worker.php
fn=(1) main()
17 1000000 1000000 1
cfi=(1)
cfn=(2) work
calls=9 3
15 9000000 6000000 9

fl=(1)
fn=(2)
5 3333333 3333333 3
7 666667 666667 1
cfi=(2) ???
cfn=(4) usleep
calls=1 0
7 1000000 0 1
cfi=(2)
cfn=(4)
calls=2 0
9 2000000 0 2
cfi=(1)
cfn=(3) work@1
calls=2 3
11 2000000 2000000 2

fl=(1)
fn=(3)
5 1666667 1666667 2
7 333333 333333 0

fl=(2)
fn=(4)
0 3000000 0 3

totals: 10000000 7000000 10

main():17 1 1000000 1000000
main():15 > work:5 4 4000000 4000000
main():15 > work:11 > work:5 1 1000000 1000000
main():15 > work:11 > work:7 1 1000000 1000000
main():15 > work:7 > usleep:0 1 1000000 0
main():15 > work:9 > usleep:0 2 2000000 0
the lines of "work" have more time than it has
the lines of "work" have more time than it has
row 0 of the lines is not within a source
row 0 of the lines is not within a source
row 1 of the lines repeats an earlier one
row 4 of the lines has too little wall time
source 1 has no file
source 1 repeats an earlier one
it has lines, but its flags say that it was traced
