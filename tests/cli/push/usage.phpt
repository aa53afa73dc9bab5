--TEST--
A URL that is not plain http or https, or holds a secret, is refused without being repeated
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

foreach (['shop.xprof', 'file:///tmp', 'http://user:secret@127.0.0.1', 'http://127.0.0.1/?token=secret'] as $url) {
    echo xprof('push', '--to', 'xhgui', $url, shop());
}
echo push(pyroscope(...), ['--to', 'pyroscope', '--app', 'a{b}', 'URL', 'shop.xprof']);
echo push(xhgui(...), ['--to', 'xhgui', '--tenant', 'a', 'URL', 'shop.xprof']);
echo push(buggregator(...), ['--to', 'buggregator', 'URL', 'shop.xprof'], ['XPROF_PUSH_TOKEN' => "a\r\nHost: b"]);
?>
--EXPECT--
! xprof: URL must be the store's address, starting with http:// or https://; see `xprof push --help`
(2)
! xprof: URL must be the store's address, starting with http:// or https://; see `xprof push --help`
(2)
! xprof: URL may hold no user, password or query; put the secret in XPROF_PUSH_TOKEN; see `xprof push --help`
(2)
! xprof: URL may hold no user, password or query; put the secret in XPROF_PUSH_TOKEN; see `xprof push --help`
(2)
! xprof: for Pyroscope, --app may hold only letters, digits, '_', '-' and '.'; see `xprof push --help`
(2)
! xprof: --tenant means nothing to xhgui; see `xprof push --help`
(2)
! xprof: XPROF_PUSH_TOKEN holds a line break or another control character; take it out
(2)
