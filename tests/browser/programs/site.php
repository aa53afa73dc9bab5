<?php

// FPM behind nginx, and Redis, until standard input ends. It prints the page's URL and the folder of profiles.

declare(strict_types=1);

use Site\Server;
use Site\Site;

require __DIR__ . '/../../../tools/site/autoload.php';

$site = new Site(
    [Site::xprof(), 'extension=igbinary', 'extension=redis', 'xprof.trigger_key=0123456789abcdef'],
    ['www' => ['php_admin_value[xprof.max_files]=30']],
    files: ['stock.php' => (string) file_get_contents(__DIR__ . '/stock.php'), 'rates.php' => '1.25'],
    workers: 2,
);
// This program of Debian's redis-tools goes by the name that it is called by.
symlink('/usr/bin/redis-check-rdb', "$site->folder/redis-server");
$socket = "$site->folder/own/redis.sock";
$redis = new Server(
    ["$site->folder/redis-server", '--port', '0', '--unixsocket', $socket, '--save', ''],
    "$site->folder/redis.log",
);
$redis->awaitListening("unix://$socket");
echo "http://$site->address/own/stock.php $site->profiles\n";
while (!feof(STDIN)) {
    fgets(STDIN);
}
$redis->stop();
