--TEST--
The https wrapper has a frame, and a failure's warning is the usual one
--EXTENSIONS--
openssl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
@fopen("https://$server/a", 'r');
$usual = error_get_last()['message'];
error_clear_last();
xprof_enable(XPROF_FLAGS_IO);
@fopen("https://$server/a", 'r');
show_io(xprof_stop());
var_dump(error_get_last()['message'] === $usual);
?>
--EXPECT--
fopen==>http::GET server/a 1
bool(true)
