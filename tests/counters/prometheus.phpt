--TEST--
promtool accepts the metrics, and Prometheus's quantiles over two hosts are in the right bucket
--SKIPIF--
<?php
require __DIR__ . '/../cli/skip.inc';
skip_if(!getenv('XPROF_TEST_PROMETHEUS'), 'needs the Prometheus that ./dev ci prometheus unpacks');
?>
--FILE--
<?php
require __DIR__ . '/../report/server.inc';
require __DIR__ . '/records.inc';

$programs = getenv('XPROF_TEST_PROMETHEUS');
mt_srand(1);
$all = $targets = [];
foreach (['fast' => 8000, 'slow' => 90000] as $host => $least) {
    mkdir($host);
    $durations = array_map(fn () => (int) ($least * exp(mt_rand(0, 2000) / 1000)), range(1, $least > 9000 ? 300 : 700));
    $record = fn (string $route) => Counters\record($route, Counters\figures($durations), Counters\HOUR_US);
    file_put_contents(Counters\folder_in($host) . '/1-1.sums', $record('/cart') . $record("/\"\\\n\xff"));
    array_push($all, ...$durations);
    $targets[] = (new Served($host))->address;
}
sort($all);
echo 'promtool: ', (new Process(["$programs/promtool", 'check', 'metrics']))->finish(xprof('metrics', 'fast', 'slow')->out)->status, "\n";

$job = ['job_name' => 'xprof', 'scrape_interval' => '1s', 'static_configs' => [['targets' => $targets]]];
file_put_contents('prometheus.yml', json_encode(['scrape_configs' => [$job]]));
$address = stream_socket_get_name(stream_socket_server('tcp://127.0.0.1:0'), false);
$prometheus = new Process(["$programs/prometheus", '--config.file=prometheus.yml', '--storage.tsdb.path=data', "--web.listen-address=$address"]);
$ask = function (string $query) use ($address): float {
    $answer = json_decode((string) @file_get_contents("http://$address/api/v1/query?query=" . urlencode($query)), true);
    return (float) ($answer['data']['result'][0]['value'][1] ?? 0);
};
$count = 'sum(xprof_request_duration_seconds_count{route="/cart"})';
for ($deadline = time() + 25; $ask($count) < count($all) && time() < $deadline;) {
    usleep(200000);
}
echo $ask($count), " requests\n";

preg_match_all('/cart.*le="([\d.]+)"/', xprof('metrics', 'fast')->out, $edges);
$bucket = fn (float $seconds) => count(array_filter($edges[1], fn ($edge) => $edge < $seconds));
foreach ([0.5, 0.95, 0.99] as $share) {
    $found = $ask("histogram_quantile($share, sum by (le) (xprof_request_duration_seconds_bucket{route=\"/cart\"}))");
    var_dump($bucket($found) === $bucket($all[(int) ceil($share * count($all)) - 1] / 1e6));
}
$prometheus->signal(15)->finish();
?>
--EXPECT--
promtool: 0
1000 requests
bool(true)
bool(true)
bool(true)
