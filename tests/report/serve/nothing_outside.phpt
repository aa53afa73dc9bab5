--TEST--
Nothing outside the directory is served, by a path or by a link
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../server.inc';

$outside = realpath(shop('dir-other/secret.xprof'));
shop('dir/shop.xprof');
symlink($outside, 'dir/out.xprof');
symlink('shop.xprof', 'dir/latest.xprof');
$server = new Served('dir');
echo implode(' ', array_column($server->data('/')['entries'], 'file')), "\n";
foreach (['../dir-other/secret.xprof', $outside, 'out.xprof', '..', "shop.xprof\0"] as $name) {
    foreach (['/report?file=', '/report?file=shop.xprof&base=', '/graph?file='] as $target) {
        echo $server->get($target . rawurlencode($name))[0], ' ';
    }
}
foreach (['/../dir-other/secret.xprof', '/..%2Fdir-other%2Fsecret.xprof', '/out.xprof', '/releases', '/shop.xprof'] as $target) {
    echo $server->get($target)[0], ' ';
}

// Serving two folders opens neither the one above them nor another in it.
shop('above.xprof');
shop('dir-2/shop.xprof');
$server = new Served('dir', 'dir-2');
echo "\n", implode(' ', array_column($server->data('/')['entries'], 'file')), "\n";
foreach (['dir-2/shop.xprof', 'above.xprof', 'dir-other/secret.xprof', 'dir/../above.xprof', 'dir/out.xprof'] as $name) {
    echo $server->get('/report?file=' . rawurlencode($name))[0], ' ';
}
?>
--EXPECT--
latest.xprof shop.xprof
404 404 404 404 404 404 404 404 404 404 404 404 404 404 404 404 404 404 403 200 
dir/latest.xprof dir/shop.xprof dir-2/shop.xprof
200 404 404 404 404
