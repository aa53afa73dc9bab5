--TEST--
In a multi handle from before the profile a lone request gets the wait, unless an older request still runs beside it
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
foreach (['alone', 'beside an older one'] as $case) {
    $multi = curl_multi_init();
    if ($case !== 'alone') {
        curl_multi_add_handle($multi, curl("http://$server/slow"));
    }
    xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
    curl_multi_add_handle($multi, curl("http://$server/slow"));
    finish_transfers($multi);
    $functions = xprof_stop()->functions();
    $concurrent = $functions['http::{concurrent}']['wt'] ?? 0;
    echo "$case: ", $concurrent ? 'concurrent' : 'its own', ' ';
    var_dump(($concurrent ?: $functions["http::GET $server/slow"]['wt']) >= 25000);
}
?>
--EXPECT--
alone: its own bool(true)
beside an older one: concurrent bool(true)
