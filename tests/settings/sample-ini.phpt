--TEST--
xprof.ini has every setting, with its default and where it may be set
--FILE--
<?php
$places = ['system' => INI_SYSTEM, 'folder' => INI_SYSTEM | INI_PERDIR, 'script' => INI_ALL];
$sample = [];
foreach (explode("\n\n", file_get_contents(dirname(__DIR__, 2) . '/xprof.ini')) as $paragraph) {
    preg_match_all('/^;(xprof\..*)$/m', $paragraph, $lines);
    foreach (parse_ini_string(implode("\n", $lines[1])) as $name => $value) {
        preg_match('/\[(\w+)]$/m', $paragraph, $place);
        $sample[$name] = [$value, $places[$place[1]]];
    }
}

// This PHP may have been given settings, so one without any is asked.
$extension = getenv('XPROF_TEST_EXTENSION') ?: 'xprof';
$command = [PHP_BINARY, '-n', '-d', 'extension_dir=' . ini_get('extension_dir'), '-d', "extension=$extension"];
$child = proc_open([...$command, '-r', 'echo json_encode(ini_get_all("xprof"));'], [1 => ['pipe', 'w']], $pipes);
$real = json_decode(stream_get_contents($pipes[1]), true, flags: JSON_THROW_ON_ERROR);
proc_close($child);

foreach (array_keys($real + $sample) as $name) {
    $wanted = isset($real[$name]) ? [$real[$name]['global_value'], $real[$name]['access']] : null;
    if ($wanted !== ($sample[$name] ?? null)) {
        echo "$name is ", json_encode($wanted), ', but xprof.ini has ', json_encode($sample[$name] ?? null), "\n";
    }
}
var_dump($sample['xprof.hook'][0]);
?>
--EXPECT--
string(4) "auto"
