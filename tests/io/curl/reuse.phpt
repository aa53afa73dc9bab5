--TEST--
A handle that is used again is named by what it asks for, wherever it was redirected
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO);
$handle = curl("http://$server/moved", [CURLOPT_FOLLOWLOCATION => true, CURLOPT_POSTFIELDS => 'secret']);
curl_exec($handle);
curl_exec($handle);
curl_setopt($handle, CURLOPT_URL, "http://$server/a");
curl_exec($handle);
curl_reset($handle);
curl_setopt_array($handle, [CURLOPT_URL => "http://$server/b", CURLOPT_RETURNTRANSFER => true]);
curl_exec($handle);
show_io(xprof_stop());
?>
--EXPECT--
curl_exec==>http::POST server/moved 2
curl_exec==>http::POST server/a 1
curl_exec==>http::GET server/b 1
