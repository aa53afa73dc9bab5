--TEST--
A setting means the same with quotes as without, and a list may span lines
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

function under(string $ini, string $code, array $environment = []): string
{
    $folder = scratch(['xprof.ini' => $ini]);
    $command = php_command(["xprof.output_dir=$folder"], '-c', "$folder/xprof.ini", '-r', $code);
    return output_of($command, $environment) . "\n";
}

$flags = 'xprof_auto_start(); echo xprof_snapshot()->meta()["flags"];';
foreach (['none', '"none"', "'None'", "\"cpu,\r\n\tmemory\n\""] as $value) {
    echo 'flags: ', under("xprof.flags = $value", $flags);
}
echo 'XPROF: ', under('', $flags, ['XPROF' => 'none']);
var_dump(xprof_check_flags('none'), xprof_check_flags('nonesuch'));

foreach (['none', '"none"', '"off"', '"false"', '0'] as $value) {
    $ini = "xprof.hook = $value\nxprof.auto_start = $value\nxprof.pin_cpu = $value";
    echo under($ini, 'echo json_encode([xprof_info()["hook"], xprof_enabled(), xprof_info()["pinned"]]);');
}
echo under("xprof.labels = \"a=1,\n  b=2\"", 'xprof_auto_start(); echo json_encode(xprof_snapshot()->meta()["labels"]);');
?>
--EXPECT--
flags: 0
flags: 0
flags: 0
flags: 6
XPROF: 0
NULL
string(31) "has the unknown flag "nonesuch""
["off",false,false]
["off",false,false]
["off",false,false]
["off",false,false]
["off",false,false]
{"a":"1","b":"2"}
