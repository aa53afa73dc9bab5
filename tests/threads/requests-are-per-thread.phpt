--TEST--
Each thread's HTTP requests are in its own profile
--SKIPIF--
<?php require __DIR__ . '/skipif.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';
require __DIR__ . '/../io/io.inc';

$server = http_server();
$program = fn (string $path, string $flags) => <<<PHP
    xprof_enable($flags);
    file_get_contents('http://$server/$path');
    echo '$path: [', str_replace('$server', '', implode(preg_grep('/http::/', array_keys(xprof_disable())))), "]\\n";
    PHP;

ob_start();
run_threads(20, $program('a', 'XPROF_FLAGS_IO'), $program('b', 'XPROF_FLAGS_IO'), $program('c', '0'));
$lines = explode("\n", trim(ob_get_clean()));
sort($lines);
echo implode("\n", $lines), "\n";
?>
--EXPECT--
20 x a: [file_get_contents==>http::GET /a]
20 x b: [file_get_contents==>http::GET /b]
20 x c: []
exit status 0
