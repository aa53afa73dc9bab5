--TEST--
Requests that overlap are counted each, and their wait is not shared out
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
$multi = curl_multi_init();
foreach (['users/1', 'users/2', 'slow'] as $path) {
    curl_multi_add_handle($multi, curl("http://$server/$path"));
}
finish_transfers($multi);
show_io(xprof_stop());
?>
--EXPECT--
main()==>http::GET server/users/? 2
main()==>http::GET server/slow 1
finish_transfers==>http::{concurrent} 0
note: {concurrent} stands for time in curl_multi that cannot be given to one request.
