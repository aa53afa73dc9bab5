--TEST--
Clients that say nothing, stop halfway or leave early hold up no other
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

shop('dir/shop.xprof');
$server = new Served('dir');
$idle = $server->connect();
$slow = $server->connect();
fwrite($slow, "GET / HTTP/1.1\r\nHo");
fwrite($server->connect(), "GET /report?file=shop.xprof HTTP/1.1\r\nHost: localhost\r\n\r\n");
echo $server->get('/')[0], "\n";
fwrite($slow, "st: localhost\r\n\r\n");
echo fgets($slow);
?>
--EXPECT--
200
HTTP/1.1 200 OK
