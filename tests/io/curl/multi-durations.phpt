--TEST--
Concurrent requests have their own durations and lanes, while the wall time counts once
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$first = http_server();
$kept = $GLOBALS['http_server'];
$second = http_server();

xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_TIMELINE);
$multi = curl_multi_init();
curl_multi_add_handle($multi, curl("http://$first/slow")); // first
curl_multi_add_handle($multi, curl("http://$second/slow")); // second
finish_transfers($multi);
curl_multi_add_handle($multi, curl("http://$first/later")); // alone
finish_transfers($multi);
curl_multi_add_handle($multi, curl("http://$first/unsent")); // never started
$profile = xprof_stop();

show_backtraces($profile);
check_sums($profile->edges());
[$a, $b] = [...$profile->backtraces()];
echo 'durations ', json_encode([$a['elapsed'] >= 49000, $b['elapsed'] >= 49000]), "\n";

$profile->save($path = tempnam(sys_get_temp_dir(), 'xprof'));
$spans = array_values(array_filter([...Xprof\Profile::load($path)->spans()], fn ($span) => $span['lane'] > 0));
unlink($path);
foreach ($spans as $span) {
    echo without_port($span['name']), " in lane {$span['lane']}\n";
}
echo 'spans ', json_encode([$spans[0]['wt'] >= 49000, $spans[1]['at_us'] < $spans[0]['at_us'] + $spans[0]['wt']]), "\n";
echo substr_count($profile->export('chrome'), '"Requests '), " lanes of requests in the Chrome trace\n";
?>
--EXPECT--
http::GET server/slow 1, 1 batched from first
http::GET server/slow 1, 1 batched from second
http::GET server/later 1 from alone
http::GET server/unsent 1 from never started
durations [true,true]
http::GET server/slow in lane 1
http::GET server/slow in lane 2
http::GET server/later in lane 1
spans [true,true]
2 lanes of requests in the Chrome trace
