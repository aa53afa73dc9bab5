--TEST--
outliers compares each route with itself, and names the cause with its statements, labels and file
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/traffic.inc';

foreach (range(1, 40) as $id) {
    $isSlow = $id % 10 === 0;
    $stacks = ['App\show' => ['wt' => 5000], 'App\show;Orm\find;sql::SELECT ?' => ['wt' => 1000]] + ($isSlow ? [
        'App\show;App\duty;Orm\find' => ['ct' => 50, 'wt' => 10000],
        'App\show;App\duty;Orm\find;sql::SELECT ?' => ['ct' => 50, 'wt' => 1000 * $id],
    ] : []);
    $labels = ['to' => $isSlow ? 'abroad' : 'home', 'trace_id' => "t$id"];
    request("day/order-$id.xprof", "GET /orders/$id", $isSlow ? 16 + $id : 6, ['labels' => $labels], $stacks);
    // Slower than any order, but always.
    request("day/export-$id.xprof", 'GET /export', 900, stacks: ['App\export' => ['wt' => 900000]]);
}
request('day/once.xprof', 'GET /once', 5000);
request('day/sum.xprof', 'GET /export', 5000, ['runs' => 2]);
echo xprof('outliers', 'day');
$json = xprof_json('outliers', '--where', 'route=/orders/*', 'day');
echo json_encode([$json['totals'], $json['functions'][0], array_column($json['labels'], 'value')]), "\n";
echo xprof('outliers', 'day/once.xprof'), xprof('outliers', '--where', 'route=/export', '--where', 'duration<1s', 'day');
?>
--EXPECT--
The slowest twentieth of the runs, against the middle half
  runs  typical     slow     extra  route
    40  6.00 ms  51.0 ms  +45.0 ms  /orders/?
    40   900 ms   900 ms      0 µs  /export
Note: 1 merged file is left out: such a file has only the sum of its runs.
Note: 1 run is left out: a route needs 4 to be compared with itself.

What takes the extra time
  explains     extra  slow runs  function  route
      100%  +45.0 ms     2 of 2  App\duty  /orders/?

  App\duty
    is in          src/App.php:7
    is called from App\show
    spends most in sql::SELECT ?
    is worst in    day/order-40.xprof

Queries and requests
     extra  typical calls  slow calls  statement      route
  +35.0 ms              1          51  sql::SELECT ?  /orders/?

Called more often
     extra  typical calls  slow calls  function  route
  +45.0 ms              1          51  Orm\find  /orders/?
  +45.0 ms              0           1  App\duty  /orders/?

Labels of the slow runs
  explains  typical runs  slow runs  label      route
      100%       0 of 20     2 of 2  to=abroad  /orders/?
[{"before":{"ct":4,"wt":6000},"after":{"ct":105,"wt":51000},"change":{"ct":101,"wt":45000}},{"name":"App\\duty","before":{"ct":0,"wt":0,"self_wt":0},"after":{"ct":1,"wt":45000,"self_wt":0},"change":{"ct":1,"wt":45000,"self_wt":0},"file":"src\/App.php","line":7,"kind":"function","route":"\/orders\/?","worst":"day\/order-40.xprof","explains":45000,"share":1,"caller":"App\\show","mostly_in":"sql::SELECT ?","seen_in":2,"slow_runs":2},["abroad"]]
! xprof: it takes 4 runs, each in a file of its own, to tell slow from typical ones, and there is 1; `xprof diff` compares two
(2)
The slowest twentieth of the runs, against the middle half
  runs  typical    slow  extra  route
    40   900 ms  900 ms   0 µs  /export

The slowest runs take no longer than the typical ones.
