--TEST--
Flags and export options can be checked without using them, and xprof_info() lists what there is
--FILE--
<?php
require __DIR__ . '/build.inc';

foreach (['', 'CPU, stacks', 'cpu,memroy', 'sample,heap'] as $list) {
    var_dump(xprof_check_flags($list));
}
var_dump(xprof_enabled());

$profile = profile(['main()' => [1, 1]]);
foreach ([['unit' => 'ms'], ['unit' => 's'], ['metric' => 1], ['nodes' => 3]] as $options) {
    echo json_encode($profile->checkExport('folded', $options)), "\n";
}

$info = xprof_info();
$constants = [];
foreach ($info['flags'] as $name => $value) {
    $constants['XPROF_FLAGS_' . strtoupper($name)] = $value;
}
$isFlag = fn (string $name) => str_starts_with($name, 'XPROF_FLAGS_');
var_dump($constants == array_filter(get_defined_constants(), $isFlag, ARRAY_FILTER_USE_KEY));
echo json_encode($info['formats']['folded']), "\n";
xprof_enable();
$meta = xprof_stop()->meta();
var_dump([$info['hook'], $info['clock'], $info['version']] === [$meta['hook'], $meta['clock'], $meta['xprof_version']]);
?>
--EXPECT--
NULL
NULL
string(29) "has the unknown flag "memroy""
string(28) "cannot have heap with sample"
bool(false)
null
{"option":"unit","reason":"must be ns, us or ms"}
{"option":"metric","reason":"must be of type string, int given"}
{"option":"nodes","reason":"does not go with the format folded"}
bool(true)
{"suffix":".folded","options":["metric","unit"]}
bool(true)
