--TEST--
The method is the one that the server sees, and callbacks are beneath the request
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

function on_header(CurlHandle $handle, string $line): int
{
    return strlen($line);
}

$server = http_server();
$cases = [
    [],
    [CURLOPT_POSTFIELDS => 'secret'],
    [CURLOPT_POST => true, CURLOPT_POSTFIELDS => '', CURLOPT_HTTPGET => true],
    [CURLOPT_POSTFIELDS => 'secret', CURLOPT_CUSTOMREQUEST => 'PATCH'],
    [CURLOPT_UPLOAD => 1, CURLOPT_INFILESIZE => 0],
    [CURLOPT_NOBODY => true],
];
foreach ($cases as $options) {
    xprof_enable(XPROF_FLAGS_IO);
    $seen = curl_exec(curl_copy_handle(curl("http://$server/", $options + [CURLOPT_HEADERFUNCTION => 'on_header']))) ?: 'HEAD';
    echo $seen, ' ', xprof_disable()["http::$seen $server/==>on_header"]['ct'], "\n";
}
?>
--EXPECT--
GET 4
POST 4
GET 4
PATCH 4
PUT 4
HEAD 4
