--TEST--
Tokens and addresses in the subject of an older file reach no store
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

shop('spool/1.xprof', ['subject' => 'GET /reset/kXqPzRtWmBvLsNdHgJfC/42/lovelace%40example.org']);
shop('spool/2.xprof', ['subject' => 'artisan invite --to=lovelace@example.org kXqPzRtWmBvLsNdHgJfC']);
foreach (['xhgui', 'buggregator', 'pyroscope'] as $name) {
    $sent = '';
    $store = function (object $request) use ($name, &$sent) {
        $sent .= '"' . ($request->query['name'] ?? '') . '"' . (@gzdecode($request->body) ?: $request->body);
        return $name($request);
    };
    push($store, ['--to', $name, 'URL', 'spool']);
    preg_match_all('/[^"]*(?:reset|invite|kXqP|lovelace)[^"]*/', $sent, $texts);
    echo "$name: ", implode(' | ', array_unique($texts[0])), "\n";
}
?>
--EXPECT--
xhgui: /reset/?/42/? | /reset/{id}/{id}/{id} | artisan invite --to=? ? | artisan invite --to={id} {id}
buggregator: GET /reset/?/42/? | artisan invite --to=? ?
pyroscope: php{route=/reset/?/?/?}
