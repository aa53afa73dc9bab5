--TEST--
Reading a handle's URL is not among the program's allocations
--EXTENSIONS--
curl
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
$counts = [];
foreach ([0, 0, XPROF_FLAGS_IO] as $flag) {
    $handle = curl("http://$server/");
    xprof_enable(XPROF_FLAGS_ALLOC | $flag);
    curl_exec($handle);
    $edges = xprof_disable();
    $counts[] = $edges['main()==>curl_exec']['alloc_ct'];
}
var_dump(isset($edges["curl_exec==>http::GET $server/"]), $counts[1] > 0, $counts[2] === $counts[1]);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
