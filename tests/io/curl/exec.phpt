--TEST--
curl_exec() has a frame that holds the wait
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO);
echo curl_exec(curl("http://$server/users/1?key=secret")), curl_exec(curl("http://$server/users/2")), "\n";
curl_exec(curl("http://$server/slow"));
$profile = xprof_stop();
show_io($profile);
var_dump($profile->functions()["http::GET $server/slow"]['wt'] >= 45000);
?>
--EXPECT--
GETGET
curl_exec==>http::GET server/users/? 2
curl_exec==>http::GET server/slow 1
bool(true)
