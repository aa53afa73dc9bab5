--TEST--
list and metrics read version 1 of the counters, and say when they answer from something else
--SKIPIF--
<?php
require __DIR__ . '/../cli/skip.inc';
?>
--FILE--
<?php
require __DIR__ . '/../cli/list/traffic.inc';
require __DIR__ . '/records.inc';

mkdir('site');
array_map(fn ($file) => copy($file, Counters\folder_in('site') . '/' . basename($file)), glob(__DIR__ . '/version-1/*'));
echo xprof('list', '--by', 'route', 'site'), xprof('list', '--by', 'host', '--where', 'route=/no', 'site');

request('site/xprof-auto-1.xprof', 'GET /cart', 800, ['started_at_us' => 1700000000000000, 'labels' => ['plan' => 'pro', 'release' => '41']]);
request('laptop/1.xprof', 'GET /cart', 5);
echo json_encode(xprof_json('list', '--by', 'release', 'site')['groups'][0], JSON_UNESCAPED_SLASHES), "\n";
foreach ([
    ['hour'], ['day'], ['host', 'release=42'], ['route', 'failed=yes'], ['release', 'time=2023-11-14'],
    ['release', 'time>=2023-11-15T01:10+01:00'], ['release', 'time<2023-11-14T22:30'], ['route', 'plan=pro'],
    ['route', 'route=/cart', 'laptop'],
] as $case) {
    $json = xprof_json('list', '--by', $case[0], '--where', $case[1] ?? 'type!=job', 'site', ...array_slice($case, 2));
    $requests = json_encode(array_column($json['groups'], 'requests', 'key'), JSON_UNESCAPED_SLASHES);
    echo implode(' ', [...$case, $requests, ...$json['notes']]), "\n";
}
echo xprof('list', '--where', 'time>2023-02-30', 'site'), xprof('list', '--where', 'time>2023-11-14', 'site');
echo implode("\n", preg_grep('/^xprof_(request_duration.*(_count|_sum|"0\.05")|requests_failed)/', explode("\n", xprof('metrics', 'site')->out)));
?>
--EXPECTF--
103 requests counted and 0 profiles saved, from 2023-11-14 22:00 to 2023-11-15 00:30 UTC

%wtotal%w%%wrequests%wsaved%wp50%wp95%wp99%wmax%wqueries%wfailed%wroute
%w10.8 s%w%s%w102%w0%w29.6 ms%w790 ms%w790 ms%w800 ms%w3.0%w1%w/cart
%w1.00 ms%w%s/"a\b\xff
! xprof: no counted request matches 'route=/no'
(2)
{"key":"41","runs":1,"requests":101,"p50":29631,"p95":790160,"p99":790160,"max":800000,"total":10701000,"failed":0,"counted":true,"cpu":52975,"queries":3,"query_time":26487,"peak":1048576,"left":0,"slowest":"site/xprof-auto-1.xprof","doubts":[]}
hour {"2023-11-14T22:00":101,"2023-11-15T00:00":2}
day {"2023-11-14":101,"2023-11-15":2}
host release=42 {"web2":2}
route failed=yes {"/cart":1}
release time=2023-11-14 {"41":101}
release time>=2023-11-15T01:10+01:00 {"42":1}
release time<2023-11-14T22:30 {"41":101} The counters go by the hour, so some requests outside the chosen time are included.
route plan=pro {"/cart":1} These figures are from the saved profiles alone, as the counters do not know plan.
route route=/cart laptop {"/cart":2} These figures are from the saved profiles alone, as laptop has no counters.
! xprof: 'time>2023-02-30' is not a condition: time takes < or > and a date or a time, %s
(2)
! xprof: no profile matches 'time>2023-11-14'; time is from 2023-11-14T22:13:20Z to %s
(2)
xprof_request_duration_seconds_bucket{route="/\"a\\b\\xff",type="web",le="0.05"} 1
xprof_request_duration_seconds_sum{route="/\"a\\b\\xff",type="web"} 0.001
xprof_request_duration_seconds_count{route="/\"a\\b\\xff",type="web"} 1
xprof_request_duration_seconds_bucket{route="/cart",type="web",le="0.05"} 93
xprof_request_duration_seconds_sum{route="/cart",type="web"} 10.825
xprof_request_duration_seconds_count{route="/cart",type="web"} 104
xprof_requests_failed_total{route="/\"a\\b\\xff",type="web"} 0
xprof_requests_failed_total{route="/cart",type="web"} 1
