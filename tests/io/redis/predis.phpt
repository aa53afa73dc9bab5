--TEST--
Predis's commands have the same frames, with the wait for their replies
--EXTENSIONS--
filter
--SKIPIF--
<?php require __DIR__ . '/../needs-redis.inc'; skip_if(!is_dir('/usr/share/php/Predis'), 'needs php-predis'); ?>
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
require __DIR__ . '/../io.inc';
require '/usr/share/php/Predis/Autoloader.php';

Predis\Autoloader::register();
$redis = new Predis\Client('tcp://127.0.0.1:' . getenv('XPROF_TEST_REDIS_PORT'), ['prefix' => 'app:']);
xprof_enable(XPROF_FLAGS_IO);
try {
    $redis->auth('secret');
} catch (Predis\Response\ServerException) {
}
$redis->set('user:42:cart', "*2\r\n$3\r\nGET\r\n$6\r\nsecret\r\n");
echo strlen($redis->get('user:42:cart')), "\n"; // get
$redis->eval('return "secret"', 1, 'secret', 'secret');
$redis->blpop(['empty'], 0.02);
$redis->pipeline(fn ($pipe) => $pipe->incr('piped')->incr('piped')->ttl('piped'));
$redis->transaction(fn ($block) => $block->del('user:1')->del('user:2'));
$redis->executeRaw(['ping']);
$profile = xprof_stop();
$rows = [];
foreach ($profile->backtraces() as $row) {
    $rows[$row['name']] = [$row['ct'] + ($rows[$row['name']][0] ?? 0), $row['batched_ct'] + ($rows[$row['name']][1] ?? 0)];
}
foreach ($rows as $name => [$calls, $batched]) {
    echo "$name {$profile->functions()[$name]['ct']} $calls $batched\n";
}
var_dump(str_contains($profile->export('xprof'), 'secret'), $profile->functions()['redis::BLPOP app:empty']['wt'] > 15000);
?>
--EXPECT--
25
wait::connect socket 1 1 0
redis::AUTH 1 1 0
redis::SET app:user:?:cart 1 1 0
redis::GET app:user:?:cart 1 1 0
redis::EVAL 1 1 0
redis::BLPOP app:empty 1 1 0
redis::INCR app:piped 2 2 2
redis::TTL app:piped 1 1 1
redis::{pipeline} 1 1 0
redis::MULTI 1 1 0
redis::DEL app:user:? 2 2 2
redis::EXEC 1 1 0
redis::PING 1 1 0
bool(false)
bool(true)
