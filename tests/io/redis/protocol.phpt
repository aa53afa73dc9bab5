--TEST--
Whole commands that are written to a socket are named by their first key's pattern, and nothing else is
--SKIPIF--
<?php require __DIR__ . '/../../skip.inc'; skip_if(PHP_OS_FAMILY === 'Windows', 'not on Windows'); ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

function command(string ...$words): string
{
    return '*' . count($words) . "\r\n" . implode('', array_map(fn ($word) => '$' . strlen($word) . "\r\n$word\r\n", $words));
}

function show_written(string $bytes, $stream = null): void
{
    $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
    fwrite($stream ?? $pair[0], $bytes);
    echo implode(', ', preg_filter('/.*==>redis::/', '', array_keys(xprof_disable()))) ?: '(no frame)', "\n";
}

$keys = [
    'user:42:cart', 'user_42_cart', '{user:7}:feed', 'laravel-database-laravel-cache-settings:v2', 'day:2024-01-31',
    'session:dkW8vP0qLm3ZxY7uRt2B', 'job:123e4567-e89b-12d3-a456-426614174000', 'job:deadbeef-cafe-12d3',
    'reset:ada.lovelace@example.org', 'page:https://user:secret@example.org/?token=secret', 'q:{"name":"secret"}',
    'cache_' . md5('x') . '_secret', "\xFF\0==>", str_repeat('word:', 51) . 'secret',
];
foreach ($keys as $key) {
    show_written(command('get', $key));
}
show_written(command('AUTH', 'secret') . command('JSON.NEW', 'secret') . command('SET', 'key', 'secret'));

echo "Not commands:\n";
show_written(command('secret', 'secret'));
show_written(command('GET', 'key') . 'more');
show_written(substr(command('GET', 'key'), 0, -1));
show_written("*9999999999\r\n\$9999999999\r\nGET");
show_written(command('GET', 'key'), fopen('php://memory', 'w'));
?>
--EXPECTF--
GET user:?:cart
GET user_?_cart
GET {user:?}:feed
GET laravel-database-laravel-cache-settings:v2
GET day:?
GET session:?
GET job:?
GET job:?
GET reset:?
GET page:https:?
GET q:{?
GET cache_?
GET ?
GET word:%s:word:?
AUTH, JSON.NEW, SET key, {pipeline}
Not commands:
(no frame)
(no frame)
(no frame)
(no frame)
(no frame)
