--TEST--
Pools that run at once count every request, recorded or not, and those that FPM kills
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';
require __DIR__ . '/../counters/records.inc';

use Site\Site;

$site = new Site(
    [Site::xprof(), 'xprof.auto_start=1', 'xprof.min_duration_ms=500', 'xprof.request_rate=2'],
    ['www' => [], 'strict' => ['request_terminate_timeout=1']],
    ['a.php' => '<?php xprof_label("route", str_repeat("a", 400));', 'b.php' => '', 'stuck.php' => '<?php sleep(9);'],
    workers: 4,
);
$open = function (string $script, string $pool) use ($site) {
    fwrite($socket = stream_socket_client("tcp://$site->address"), "GET /own/$script HTTP/1.0\r\nHost: $pool\r\n\r\n");
    return $socket;
};
$stuck = array_map(fn () => $open('stuck.php', 'strict'), range(1, 3));
for ($i = 0; $i < 250; $i++) {
    array_map(stream_get_contents(...), array_map(fn ($n) => $open($n % 2 ? 'a.php' : 'b.php', $n > 6 ? 'strict' : 'www'), range(1, 8)));
}
array_map(stream_get_contents(...), $stuck);
$site->get('/ping.php');
$counts = Counters\counts($site->profiles);
echo implode(' ', array_map(fn ($route) => substr($route, 0, 20) . "=$counts[$route]", array_keys($counts)));
?>
--EXPECT--
/own/b.php=1000 /own/stuck.php!=3 aaaaaaaaaaaaaaaaaaaa=1000
