--TEST--
With several runs a side, diff lists what they prove apart from noise, route by route, and so does the report
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../list/traffic.inc';

foreach (['before', 'after'] as $side) {
    foreach (range(0, 11) as $run) {
        request("$side/cart-$run.xprof", 'GET /cart', 10, stacks: [
            'App\price' => $side === 'after' ? ['ct' => 2, 'wt' => 2600 + 10 * $run] : ['wt' => 2000 + 10 * $run],
            'App\render' => ['wt' => 3000 + ($side === 'after' && $run === 0 ? 90000 : 10 * $run)],
        ]);
        request("$side/home-$run.xprof", 'GET /', 10, stacks: ['App\price' => ['wt' => 100 + 500 * $run]]);
    }
}
echo xprof('diff', 'before', 'after');
echo section(xprof('diff', '-n', '5', 'before', 'after')->out, 'Within noise');
$json = xprof_json('diff', 'before', 'after');
foreach ($json['functions'] as $row) {
    echo json_encode([$row['name'], $row['verdict'], $row['typical'] ?? null, $row['calls']['verdict']]), "\n";
}
echo json_encode([$json['noise']['tested'], xprof_json('diff', 'before/cart-1.xprof', 'after')['noise']]), "\n";

preg_match('~id="data">(.*)</script>~', xprof('report', '-o', '-', '--base', 'before', 'after')->out, $match);
$page = json_decode($match[1], true);
echo json_encode([$page['names'][$page['proven']['wt']['fn'][0]], array_slice($page['proven']['wt'], 1)]), "\n";

request('other/1.xprof', 'GET /other', 10);
echo strtok(xprof('diff', '--where', 'route=/cart', 'before', 'other')->err, ';'), "\n";
?>
--EXPECT--
Before  before, the mean of 24 runs
After   after, the mean of 24 runs

No route is proven to have changed
             p50      p95  failed  route
  noise  10.0 ms  10.0 ms       0  /
  noise  10.0 ms  10.0 ms       0  /cart

In the profiles, per run

              before    after    change       %
  calls         2.50        3     +0.50  +20.0%  +1 in a typical run of /cart
  wall time  3.98 ms  8.03 ms  +4.05 ms   +102%  +620 µs in a typical run of /cart

Worse: self wall time, in a typical run
   before    after   change       %  calls  function   in
  2.06 ms  2.66 ms  +600 µs  +29.2%     +1  App\price  /cart

Calls that changed
  before  after  change      %  function   in
       1      2      +1  +100%  App\price  /cart

Within noise: 1 function; any --limit lists them.
Within noise: mean self wall time
   before    after    change      %  calls  function
  1.53 ms  5.28 ms  +3.75 ms  +245%   same  App\render
["App\\price","worse",{"before":2055,"after":2655,"change":600},"worse"]
["App\\render","noise",null,"same"]
["main()","same",null,"same"]
[true,{"tested":false,"reason":"One run on a side proves nothing about times: any of these changes may be noise. Give each side a directory of ten runs or more."}]
["App\\price",{"was":[2055],"now":[2655],"route":["\/cart"],"total":{"before":5110,"after":5730,"change":620}}]
xprof: in other, no profile matches 'route=/cart'
