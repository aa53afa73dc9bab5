--TEST--
Every method of Redis that sends a command has that command's frame, and RedisCluster's methods have frames alike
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
function frame_of(object $client, string $method, array $arguments): ?string
{
    xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
    try {
        @$client->$method(...$arguments);
    } catch (Throwable) {
    }
    return current(preg_filter('/.*==>redis::(\S+).*/', '$1', array_keys(xprof_disable()))) ?: null;
}

// It never answers, so nothing is carried out. One of these lists suits most methods.
$server = stream_socket_server('tcp://127.0.0.1:0');
$port = parse_url('//' . stream_socket_get_name($server, false), PHP_URL_PORT);
$lists = [['k'], ['k', 1], ['k', 1, 1], ['k', 1, 1, 1], ['k', 1, 1, 1, 'km'], [['k' => 'v']], ['k', ['k' => 'v']], []];
$local = [];
$sending = 0;
foreach (preg_grep('/^__|^p?(connect|open)$/', get_class_methods(Redis::class), PREG_GREP_INVERT) as $method) {
    foreach ($lists as $arguments) {
        $redis = new Redis();
        $redis->connect('127.0.0.1', $port, 10, null, 0, 0.001);
        $connection = stream_socket_accept($server);
        $frame = frame_of($redis, $method, $arguments);
        unset($redis);
        if (preg_match('/^\*\d+\r\n\$\d+\r\n(\S+)/', stream_get_contents($connection), $sent)) {
            $sending++;
            echo $frame === strtoupper($sent[1]) ? '' : "$method sends $sent[1], and has the frame '$frame'\n";
            continue 2;
        }
    }
    $local += $frame === null ? [strtolower($method) => true] : [];
}
var_dump($sending > 180);
echo 'No frame: ', implode(' ', preg_grep('/^(_|get|clear|server)/', array_keys($local), PREG_GREP_INVERT)), "\n";

// A call that fails for lack of arguments has its frame too. But some such calls crash phpredis 5.3.
foreach (preg_grep('/^_|^(close|rawcommand)$/i', get_class_methods(RedisCluster::class), PREG_GREP_INVERT) as $method) {
    $cluster = new RedisCluster(null, ['127.0.0.1:' . getenv('XPROF_TEST_REDIS_CLUSTER_PORT')]);
    $arguments = preg_match('/^(exists|z(rev)?range(byscore)?)$/', $method) ? ['k', '1', '1'] : [];
    $hasFrame = frame_of($cluster, $method, $arguments) !== null;
    echo $hasFrame === !isset($local[strtolower($method)]) ? '' : "RedisCluster::$method differs\n";
}
?>
--EXPECT--
bool(true)
No frame: close isconnected pipeline setoption
