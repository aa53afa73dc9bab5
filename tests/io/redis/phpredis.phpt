--TEST--
Each phpredis command has a frame with its key's pattern, and no value, password or argument of a script
--EXTENSIONS--
igbinary
redis
--SKIPIF--
<?php require __DIR__ . '/../needs-redis.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../io.inc';

class Cache extends Redis
{
}

$redis = new Cache();
$redis->connect('127.0.0.1', (int) getenv('XPROF_TEST_REDIS_PORT'));
xprof_enable(XPROF_FLAGS_IO);
try {
    $redis->auth('secret');
} catch (RedisException) {
}
$redis->set('ext:42:cart', 'secret');
echo strlen($redis->get('ext:42:cart')), "\n";
array_map($redis->get(...), ['ext:1:cart', 2]);
$redis->mset(['ext:1' => 'secret']);
$redis->mget(['ext:1', 'ext:2']);
$redis->hSet('ext:hash', 'secret', 'secret');
$redis->eval('return "secret"', ['secret', 'secret'], 1);
$redis->echo('secret');
$redis->rawCommand('strlen', 'ext:1');
$redis->rawCommand('MODULE.UNKNOWN', 'secret');
$redis->blPop(['ext:queue'], 1 - $redis->lPush('ext:queue', 'secret'));

$redis->pipeline()->incr('ext:piped')->incr('ext:piped')->exec();
$redis->multi(Redis::PIPELINE)->multi()->decr('ext:both')->exec()->exec();
$redis->multi()->del('ext:1')->del('ext:2')->exec();
$redis->ping();
$profile = xprof_stop();
show_backtraces($profile);
var_dump(str_contains($profile->export('xprof'), 'secret'), $profile->functions()['redis::PING']['kind']);
echo implode("\n", preg_grep('/GET ext|pipeline}/', array_keys($profile->edges()))), "\n";
?>
--EXPECT--
6
redis::AUTH 1
redis::SET ext:?:cart 1
redis::GET ext:?:cart 1
redis::GET ext:?:cart 1
redis::GET ? 1
redis::MSET ext:? 1
redis::MGET ext:? 1
redis::HSET ext:hash 1
redis::EVAL 1
redis::ECHO 1
redis::STRLEN ext:? 1
redis::MODULE.UNKNOWN 1
redis::LPUSH ext:queue 1
redis::BLPOP ext:queue 1
redis::INCR ext:piped 2, 2 batched
redis::{pipeline} 1
redis::MULTI 1, 1 batched
redis::DECR ext:both 1, 1 batched
redis::EXEC 1, 1 batched
redis::{pipeline} 1
redis::MULTI 1
redis::DEL ext:? 2, 2 batched
redis::EXEC 1
redis::PING 1
bool(false)
string(5) "redis"
Redis::get==>redis::GET ext:?:cart
Redis::mget==>redis::MGET ext:?
Redis::exec==>redis::{pipeline}
