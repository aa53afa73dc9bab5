--TEST--
diff opens with the routes, worst first by what they cost, and says where the time of day hides a change
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/deploy.inc';

chdir(scratch());
mkdir('spool');
// The milliseconds before and after, at night. By day all take twice as long.
$routes = ['/same' => [10, 10], '/busy' => [10, 15], '/rare' => [10, 40], '/fixed' => [80, 20], '/old' => [5, 0], '/new' => [0, 5]];
foreach (range(0, 27) as $hour) {
    foreach ($routes as $route => $times) {
        $time = 1000 * $times[(int) ($hour >= 24)] * ($hour % 24 < 6 ? 1 : 2);
        $durations = array_fill(0, $route === '/busy' ? 1000 : 60, $time);
        $time > 0 && count_requests('spool', $route, $hour < 24 ? '41' : '42', 3600 * $hour, $durations);
    }
}
echo xprof('diff', 'spool');
echo json_encode(xprof_json('diff', 'spool')['routes'][0], JSON_UNESCAPED_SLASHES), "\n";

// The summary takes its routes from the counters too, of all the hosts that it is given.
mkdir('web2');
count_requests('web2', '/busy', '42', 0, [10000]);
request('web2/1.xprof', 'GET /busy', 900);
['key' => $route, 'requests' => $requests, 'p50' => $p50] = xprof_json('summary', 'spool/', 'web2')['routes'][0];
echo "$route: $requests requests, p50 $p50; ", strtok(xprof('summary', 'spool')->out, "\n"), "\n";

// Without counters, the slow requests alone give no percentiles.
foreach (range(0, 19) as $i) {
    $meta = ['labels' => ['route' => '/cart', 'release' => $i < 10 ? '1' : '2'], 'started_at_us' => 1773446400000000 + $i * 1000000];
    request("all/$i.xprof", 'GET /cart', $i < 10 ? 600 + $i : 900 + $i, $meta);
    request("slow/$i.xprof", 'GET /cart', $i < 10 ? 600 + $i : 900 + $i, $meta + ['min_duration_ms' => 500]);
}
foreach (['all', 'slow'] as $folder) {
    $row = xprof_json('diff', $folder)['routes'][0];
    echo json_encode([$row['before']['p50'], $row['after']['p50'], $row['verdict']]), "\n";
}
?>
--EXPECT--
Before  release=41, 29,760 requests from 2026-03-14 00:00 to 23:00 UTC
After   release=42, 4,960 requests from 2026-03-15 00:00 to 03:00 UTC

Of 6 routes, 2 got worse and 1 better
                     p50             p95  failed  queries  route
  worse   19.8 → 14.8 ms  19.8 → 14.8 ms       0      3.0  /busy
    at like times of day: p50 9.88 → 14.8 ms, p95 9.88 → 14.8 ms
  worse   19.8 → 39.5 ms  19.8 → 39.5 ms       0      3.0  /rare
    at like times of day: p50 9.88 → 39.5 ms, p95 9.88 → 39.5 ms
  better   158 → 19.8 ms   158 → 19.8 ms       0      3.0  /fixed
    at like times of day: p50 79.0 → 19.8 ms, p95 79.0 → 19.8 ms
  gone       9.88 ms → -     9.88 ms → -   0 → -  3.0 → -  /old
  noise   19.8 → 9.88 ms  19.8 → 9.88 ms       0      3.0  /same
  new        - → 4.94 ms     - → 4.94 ms   - → 0  - → 3.0  /new
Note: The figures are of all requests. Verdicts compare like times of day, in each side's last day.
Note: No profile is left of release=41, so findings and functions cannot be compared.
Note: No profile is left of release=42, so findings and functions cannot be compared.
{"route":"/busy","before":{"requests":24000,"p50":19754,"p95":19754,"total":420000000,"failed":0,"queries":3},"after":{"requests":4000,"p50":14816,"p95":14816,"total":60000000,"failed":0,"queries":3},"verdict":"worse","proven":{"p50":{"before":9877,"after":14816},"p95":{"before":9877,"after":14816}}}
/busy: 28001 requests, p50 19754; The costliest routes, of 34,720 requests counted
[604000,914000,"worse"]
[null,null,"noise"]
