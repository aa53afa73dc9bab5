--TEST--
A command for each key is an N+1, but batches, ranges and queues are not
--EXTENSIONS--
filter
igbinary
redis
--SKIPIF--
<?php require __DIR__ . '/../needs-redis.inc'; skip_if(!is_dir('/usr/share/php/Predis'), 'needs php-predis'); ?>
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
require __DIR__ . '/repeats.inc';
require '/usr/share/php/Predis/Autoloader.php';

Predis\Autoloader::register();
$port = (int) getenv('XPROF_TEST_REDIS_PORT');
$extension = new Redis();
$extension->connect('127.0.0.1', $port);
foreach ([$extension, new Predis\Client("tcp://127.0.0.1:$port")] as $redis) {
    show_repeats([
        'by key' => fn ($i) => $redis->get("repeats:$i"),
        'same' => fn () => $redis->get('repeats:0'),
        'after a write' => fn () => [$redis->get('repeats:count'), $redis->incr('repeats:count')],
        'batches' => fn ($i) => $redis->mget(["repeats:$i", 'repeats:0']),
        'ranges' => fn ($i) => $redis->lrange('repeats:list', $i, $i + 9),
        'queue' => fn () => $redis->lpop('repeats:list'),
    ]);
}
?>
--EXPECT--
by key: 11 per row
same: 11 duplicate
after a write: neither
batches: neither
ranges: neither
queue: neither
by key: 11 per row
same: 11 duplicate
after a write: neither
batches: neither
ranges: neither
queue: neither
