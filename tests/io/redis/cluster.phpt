--TEST--
RedisCluster's commands have frames too, and the argument that chooses a node is not taken for a key
--EXTENSIONS--
igbinary
redis
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!getenv('XPROF_TEST_REDIS_CLUSTER_PORT'), 'needs the Redis cluster that ./dev ci io starts');
?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

$node = ['127.0.0.1', (int) getenv('XPROF_TEST_REDIS_CLUSTER_PORT')];
$cluster = new RedisCluster(null, [implode(':', $node)]);
xprof_enable(XPROF_FLAGS_IO);
$cluster->set('user:42:cart', 'secret');
echo strlen($cluster->get('user:42:cart')), "\n";
$cluster->mget(['user:1', 'user:2']);
$cluster->echo('secret', 'secret');
$cluster->rawCommand('secret', 'strlen', 'user:1');
$cluster->rawCommand($node, 'type', 'user:1');
$cluster->multi()->incr('visits:1')->incr('visits:1')->exec();
$cluster->del('visits:1');
$profile = xprof_stop();
show_backtraces($profile);
var_dump(str_contains($profile->export('xprof'), 'secret'));
?>
--EXPECT--
6
redis::SET user:?:cart 1
redis::GET user:?:cart 1
redis::MGET user:? 1
redis::ECHO 1
redis::STRLEN user:? 1
redis::TYPE user:? 1
redis::MULTI 1
redis::INCR visits:? 2, 2 batched
redis::EXEC 1
redis::DEL visits:? 1
bool(false)
