<?php

// A page with an N+1 of Redis commands, and an HTTP request. With ?hold it goes on after its response, until released.

declare(strict_types=1);

$redis = new Redis();
$redis->connect(__DIR__ . '/redis.sock');
for ($id = 0; $id < (int) ($_GET['items'] ?? 0); $id++) {
    $redis->get("stock:$id");
}
if (isset($_GET['rates'])) {
    echo file_get_contents("http://{$_SERVER['HTTP_HOST']}/own/rates.php");
}
if (isset($_GET['hold'])) {
    fastcgi_finish_request();
    $redis->blPop(['release'], 15);
} elseif (isset($_GET['release'])) {
    $redis->rPush('release', '1');
}
