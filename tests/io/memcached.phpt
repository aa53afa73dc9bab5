--TEST--
Memcached's commands have frames with their key's pattern, and count among the repeats
--EXTENSIONS--
igbinary
msgpack
memcached
--FILE--
<?php
require __DIR__ . '/repeats/repeats.inc';

// Without a server each command fails at once.
$cache = new Memcached();
xprof_enable(XPROF_FLAGS_IO);
$cache->set('user:42', 'secret'); // set
$cache->setMulti(['cart:7' => 'secret']); // many
show_backtraces(xprof_stop());
show_repeats([
    'by key' => fn ($i) => $cache->get("user:$i"),
    'same' => fn () => $cache->get('user:1'),
    'batches' => fn ($i) => $cache->getMulti(["user:$i", 'user:0']),
]);
?>
--EXPECT--
memcached::set user:? 1 from set
memcached::setMulti cart:? 1 from many
by key: 11 per row
same: 11 duplicate
batches: neither
