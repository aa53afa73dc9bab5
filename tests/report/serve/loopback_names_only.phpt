--TEST--
The server listens on loopback, and answers only to loopback's names
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

shop('dir/shop.xprof');
$server = new Served('dir');
echo strstr($server->address, ':', true), "\n";
foreach (['localhost:9000', '127.0.0.1', '[::1]:80', 'example.org', 'localhost.example.org', 'a.localhost', ''] as $host) {
    echo $server->get('/', $host)[0], " '$host'\n";
}
echo $server->send("GET / HTTP/1.0\r\n\r\n")[0], " none\n";
echo $server->get('/', "localhost\r\nHost: example.org")[0], " two\n";
?>
--EXPECT--
127.0.0.1
200 'localhost:9000'
200 '127.0.0.1'
200 '[::1]:80'
403 'example.org'
403 'localhost.example.org'
403 'a.localhost'
403 ''
403 none
403 two
