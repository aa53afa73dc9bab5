--TEST--
A login page, a redirect or a wrong token ends the push, and nothing is removed
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

array_map(shop(...), ['spool/1.xprof', 'spool/2.xprof']);
$stores = [
    ['xhgui', fn () => [200, '{"ok":false}']],
    ['buggregator', fn () => [200, "<!DOCTYPE html>\n<h1>Sign in</h1>"]],
    ['xhgui', fn () => [307, '', 'Location: /login?token=secret']],
    ['xhgui', fn (object $request) => xhgui($request, 'another')],
];
foreach ($stores as [$name, $store]) {
    echo push($store, ['--to', $name, '--remove', 'URL', 'spool'], ['XPROF_PUSH_TOKEN' => 'secret']);
}
echo spool();
?>
--EXPECT--
Pushed and removed 0 profiles, 1 failed, 1 not tried
! xprof: spool/1.xprof: the store answered 200: {"ok":false}; that is not how it accepts a profile, so check the URL and --to
(1)
Pushed and removed 0 profiles, 1 failed, 1 not tried
! xprof: spool/1.xprof: the store answered 200: Sign in; that is not how it accepts a profile, so check the URL and --to
(1)
Pushed and removed 0 profiles, 1 failed, 1 not tried
! xprof: spool/1.xprof: the store answered 307: /login?token=***; redirects are not followed, so give the final URL
(1)
Pushed and removed 0 profiles, 1 failed, 1 not tried
! xprof: spool/1.xprof: the store answered 401: Token validation failed; check XPROF_PUSH_TOKEN
(1)
1.xprof 2.xprof
