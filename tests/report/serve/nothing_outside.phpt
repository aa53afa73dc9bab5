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
echo $server->get('/../dir-other/secret.xprof')[0];
?>
--EXPECT--
latest.xprof shop.xprof
404 404 404 404 404 404 404 404 404 404 404 404 404 404 404 404
