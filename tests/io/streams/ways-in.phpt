--TEST--
The http wrapper has a frame however it is reached
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO);
echo file_get_contents("http://user:secret@$server/users/1?key=secret"), "\n";
fclose(fopen("http://$server/a", 'r'));
copy("http://$server/b", 'php://memory');
get_headers("http://$server/c");
file("php://filter/read=string.rot13/resource=http://$server/moved");
show_io(xprof_stop());
?>
--EXPECT--
GET
file_get_contents==>http::GET server/users/? 1
fopen==>http::GET server/a 1
copy==>http::GET server/b 1
get_headers==>http::GET server/c 1
file==>http::GET server/moved 1
