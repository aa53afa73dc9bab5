--TEST--
A handle from before the profile, or a clone, has its URL and its method
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
$handle = curl("http://$server/a", [CURLOPT_POSTFIELDS => 'secret']);
xprof_enable(XPROF_FLAGS_IO);
curl_exec($handle);
curl_exec($handle);
curl_exec(curl("http://$server/b"));
curl_exec(clone $handle);
show_io(xprof_stop());
?>
--EXPECT--
curl_exec==>http::POST server/a 3
curl_exec==>http::GET server/b 1
