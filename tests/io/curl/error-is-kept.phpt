--TEST--
A failed request has a frame, and the handle's error stays
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO);
$handle = curl("https://$server/");
var_dump(curl_exec($handle), curl_errno($handle) === CURLE_SSL_CONNECT_ERROR);
show_io(xprof_stop());
?>
--EXPECT--
bool(false)
bool(true)
curl_exec==>http::GET server/ 1
