--TEST--
list shows profiles and groups, and --where works on every command that takes several files
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

$meta = ['started_at_us' => 1700000000000000];
request('day/1.xprof', 'GET /cart', 20, $meta + ['weight' => 10]);
request('day/2.xprof', 'GET /cart', 900, $meta + ['status' => 500, 'ending' => 'timeout']);
request('day/3.xprof', 'GET /users/3', 50, $meta + ['labels' => ['plan' => "pro\e"], 'min_duration_ms' => 40]);
echo xprof('list', 'day'), xprof('list', '--by', 'route', 'day'), xprof('list', '--by', 'plans', 'day');
echo json_encode(xprof_json('list', '--by', 'plan', 'day')['groups']), "\n";
[$row] = xprof_json('list', '--where', 'status>=500', 'day')['profiles'];
var_dump($row['meta'] == Xprof\Profile::header($row['file']));

foreach ([
    ['top'], ['summary'], ['show', 'page'], ['diff', 'day'], ['check', '--json', '--max', 'main():wt=1s'], ['merge', '-o', '-'],
    ['convert', '--to', 'folded', '-o', '-'], ['report', '-o', '-'],
] as $words) {
    $chosen = xprof(...$words, ...['--where', 'route=/users/*', 'day']);
    echo "$words[0] $chosen->status ", preg_match('/\b50(\.0 ms|000)/', $chosen->out), preg_match('/\b970/', $chosen->out), "\n";
}
?>
--EXPECT--
3 profiles, standing for 12 runs, from 2023-11-14 22:13 to 2023-11-14 22:13 UTC

  duration  status       weight  started, UTC         subject       labels        file
    900 ms  500 timeout       1  2023-11-14 22:13:20  GET /cart                   day/2.xprof
   50.0 ms  200               1  2023-11-14 22:13:20  GET /users/3  plan=pro\x1b  day/3.xprof
   20.0 ms  200              10  2023-11-14 22:13:20  GET /cart                   day/1.xprof
3 profiles, standing for 12 runs, from 2023-11-14 22:13 to 2023-11-14 22:13 UTC

    total      %  requests  saved      p50     p95     p99      max  failed      doubt  route
   1.10 s  95.7%        11      2  20.0 ms  900 ms  900 ms   900 ms       1             /cart
  50.0 ms   4.3%         1      1        -       -       -  50.0 ms       0  slow only  /users/?
Note: "slow only": requests under xprof.min_duration_ms were dropped, so the profiles give no percentiles, and their totals are not those of the traffic. Set xprof.keep_rate, and they will.
! xprof: no profile has the key 'plans' (did you mean plan?); the keys are duration, age, time, route ('/cart', '/users/?'), subject ('GET /cart', 'GET /users/3'), type ('web'), status ('200', '500'), ending ('timeout'), failed ('no', 'yes'), file, plan ('pro\x1b')
(2)
[{"key":null,"runs":2,"requests":11,"p50":20000,"p95":900000,"p99":900000,"max":900000,"total":1100000,"failed":1,"counted":false,"cpu":null,"queries":null,"query_time":null,"peak":null,"left":null,"slowest":"day\/2.xprof","doubts":[]},{"key":"pro\u001b","runs":1,"requests":1,"p50":null,"p95":null,"p99":null,"max":50000,"total":50000,"failed":0,"counted":false,"cpu":null,"queries":null,"query_time":null,"peak":null,"left":null,"slowest":"day\/3.xprof","doubts":["slow_only"]}]
bool(true)
top 0 10
summary 0 10
show 0 10
diff 0 10
check 0 10
merge 0 10
convert 0 10
report 0 10
