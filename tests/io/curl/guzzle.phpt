--TEST--
The requests of a Guzzle pool are a batch, and those that are awaited one by one are not
--EXTENSIONS--
curl
filter
--SKIPIF--
<?php require __DIR__ . '/../../skip.inc'; skip_if(!is_dir('/usr/share/php/GuzzleHttp'), 'needs php-guzzlehttp-guzzle'); ?>
--INI--
include_path=/usr/share/php
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
require __DIR__ . '/../io.inc';
require 'GuzzleHttp/autoload.php';

$client = new GuzzleHttp\Client(['base_uri' => 'http://' . http_server(), 'proxy' => '']);
$requests = array_map(fn ($id) => new GuzzleHttp\Psr7\Request('GET', "/pool/$id"), range(1, 12));
xprof_enable(XPROF_FLAGS_IO);
GuzzleHttp\Pool::batch($client, $requests, ['concurrency' => 12]); // pool
for ($id = 0; $id < 12; $id++) {
    $client->postAsync("/each/$id")->wait(); // loop
}
$totals = [];
foreach (xprof_stop()->backtraces() as $row) {
    foreach (['ct', 'batched_ct'] as $key) {
        $totals[without_port($row['name'])][$key] = $row[$key] + ($totals[without_port($row['name'])][$key] ?? 0);
    }
}
echo json_encode($totals, JSON_UNESCAPED_SLASHES), "\n";
?>
--EXPECT--
{"http::GET server/pool/?":{"ct":12,"batched_ct":12},"http::POST server/each/?":{"ct":12,"batched_ct":0}}
