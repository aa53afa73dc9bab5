--TEST--
A bad request gets its reason, and the server goes on
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

shop('dir/shop.xprof');
profile('dir/sampled.xprof', ['f' => ['ct' => 1, 'wt' => 1]], ['flags' => 256]);
$server = new Served('dir');
foreach (['/report', '/report?file=shop.xprof&file=sampled.xprof', '/graph?file=shop.xprof&metric=mu'] as $target) {
    echo implode(' ', $server->get($target));
}
echo implode(' ', $server->get('/graph?file=shop.xprof&around=99')), "\n";
echo implode(' ', $server->send("hello\r\n\r\n"));
echo implode(' ', $server->send("POST / HTTP/1.1\r\nHost: localhost\r\n\r\n"));
echo implode(' ', $server->send(str_repeat('x', (2 << 20) + 1)));
echo $server->get('/')[0];
?>
--EXPECTF--
400 Choose a profile from the list at /.
422 %ssampled%s
400 This profile has no metric mu.
200 {"problem":"This function did not run in the profile that the graph shows."}
400 This is not an HTTP request.
405 xprof serve answers only to GET.
431 The request is too long.
200
