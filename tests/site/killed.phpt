--TEST--
A request that FPM or PHP's hard timeout kills leaves its profile, and the worker is replaced
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site(
    [Site::xprof(), 'xprof.auto_start=1', 'hard_timeout=1'],
    ['www' => ['request_terminate_timeout=1'], 'patient' => []],
    [
        'read.php' => '<?php function fetch() { $pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
            fread($pair[0], 1); }
            fetch();',
        'hash.php' => '<?php set_time_limit(1); hash_pbkdf2("sha256", "a", "b", 2000000000);',
        'loop.php' => '<?php set_time_limit(1); function spin() { while (true); } spin();',
    ],
);
foreach (['read.php' => 'www', 'hash.php' => 'patient', 'loop.php' => 'patient'] as $script => $pool) {
    echo $site->get("/own/$script", host: $pool)->status, "\n";
    foreach (take_saved($site, $pool) as $profile) {
        ['subject' => $subject, 'ending' => $ending, 'status' => $status, 'open_stack' => $stack] = $profile->meta();
        $names = array_column(array_slice($stack['frames'], 0, -1), 'name');
        echo json_encode([$subject, $ending, $status, $stack['waiting'], $names], JSON_UNESCAPED_SLASHES), "\n";
    }
}
preg_match_all('/exited (on signal|with code) \d+/', $site->log(), $endings);
echo implode("\n", $endings[0]);
?>
--EXPECT--
502
["GET /own/read.php","signal",null,true,["fread","fetch"]]
502
["GET /own/hash.php","timeout",null,false,["hash_pbkdf2"]]
500
["GET /own/loop.php","timeout",500,false,["spin"]]
exited on signal 15
exited with code 124
