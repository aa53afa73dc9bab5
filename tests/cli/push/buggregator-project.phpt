--TEST--
A password does not become Buggregator's project
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

$store = function (object $request) {
    echo buggregator_project($request), " {$request->headers['authorization']}\n";
    return buggregator($request);
};
foreach ([[], ['--project', 'shop']] as $options) {
    echo push($store, ['--to', 'buggregator', ...$options, 'URL', shop()], ['XPROF_PUSH_TOKEN' => 'user:password']);
}
?>
--EXPECT--
default Basic dXNlcjpwYXNzd29yZA==
Pushed 1 profile
shop Basic dXNlcjpwYXNzd29yZA==
Pushed 1 profile
