--TEST--
Pyroscope gets the route and weighted sums, and no label of unbounded variety
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';
require __DIR__ . '/../list/traffic.inc';

use Xprof\Cli\Push\CardinalityLimit;

foreach (range(1, 20) as $id) {
    $labels = ['plan' => $id % 2 ? 'pro' : 'free', 'user' => "u$id", 'orderId' => '7', 'trace_id' => md5("$id")];
    request("spool/$id.xprof", "GET /orders/$id", 2, ['labels' => $labels, 'weight' => $id % 2 ? 1 : 100]);
}
request('spool/merged.xprof', 'GET /wp-login.php', 6, ['status' => 404, 'runs' => 2, 'weight' => 5]);
request('spool/other.xprof', 'GET /health', 1);
$sums = [];
$store = function (object $request) use (&$sums) {
    $sums[$request->query['name']] = ($sums[$request->query['name']] ?? 0) + current(totals($request->body)) / 1e6;
    return pyroscope($request);
};
echo push($store, ['--to', 'pyroscope', '--remove', '--where', 'route!=/health', 'URL', 'spool']);
ksort($sums);
echo json_encode($sums, JSON_UNESCAPED_SLASHES), "\n", implode(' ', array_diff(scandir('spool'), ['.', '..'])), "\n";
echo push($store, ['--to', 'pyroscope', '--where', 'route=/none', 'URL', 'spool']);

// One profile in each push.
$sent = [];
foreach (range(1, 250) as $i) {
    $run = run("GET /blog/post$i", 1, ['labels' => ['visitor' => "v$i"]]);
    foreach ((new CardinalityLimit([$run], 'memory'))->labelsOf($run)[0] as $key => $value) {
        $sent[$key][$value] = true;
    }
}
echo json_encode(array_map(count(...), $sent)), ' ', array_key_last($sent['route']), "\n";
?>
--EXPECT--
Pushed and removed 21 profiles
! Note: 20 profiles: the label user was left out, as each of its many values would make a series.
! Note: 20 profiles: the label orderId was left out, as it looks like an id, of which each would make a series.
{"php{route=/orders/?,plan=free}":2000,"php{route=/orders/?,plan=pro}":20,"php{}":15}
.pyroscope-labels other.xprof
Pushed 0 profiles
! Note: No profile matches 'route=/none'; route is '/health'; the keys are duration, age, time, route, subject, type, status, failed, file.
{"visitor":50,"route":201} other
