<?php

// Answers with the request's method. /slow takes 50 ms, and /moved redirects to /target.

$server = stream_socket_server('tcp://127.0.0.1:0');
echo stream_socket_get_name($server, false), "\n";

for ($none = null, $ready = [$server, STDIN]; stream_select($ready, $none, $none, null); $ready = [$server, STDIN]) {
    if (in_array(STDIN, $ready, true)) {
        break;
    }
    $client = stream_socket_accept($server);
    $request = fread($client, 65536);
    if (preg_match('/^([A-Z]+) (\S+)/', $request, $start)) {
        $length = preg_match('/^Content-Length: (\d+)/mi', $request, $header) ? $header[1] : 0;
        while (strlen(strstr($request, "\r\n\r\n")) < 4 + $length && !feof($client)) {
            $request .= fread($client, 65536);
        }
        usleep($start[2] === '/slow' ? 50000 : 0);
        $status = $start[2] === '/moved' ? "302 Found\r\nLocation: /target" : '200 OK';
        $body = $start[1] === 'HEAD' ? '' : $start[1];
        fwrite($client, "HTTP/1.1 $status\r\nConnection: close\r\nContent-Length: " . strlen($body) . "\r\n\r\n$body");
    }
    fclose($client);
}
