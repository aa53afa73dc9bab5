--TEST--
In curl_multi a request that runs alone gets the wait
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
$multi = curl_multi_init();
foreach (['first', 'slow'] as $path) {
    curl_multi_add_handle($multi, $handle = curl("http://$server/$path"));
    finish_transfers($multi);
    curl_multi_remove_handle($multi, $handle);
}
$profile = xprof_stop();
show_io($profile);
var_dump($profile->functions()["http::GET $server/slow"]['wt'] >= 25000);
?>
--EXPECT--
main()==>http::GET server/first 1
finish_transfers==>http::GET server/first 0
main()==>http::GET server/slow 1
finish_transfers==>http::GET server/slow 0
bool(true)
