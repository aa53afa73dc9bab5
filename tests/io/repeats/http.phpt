--TEST--
Requests for one item each are an N+1, but pages and lists are not
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/repeats.inc';

$url = 'http://' . http_server();
foreach ([fn ($path) => curl_exec(curl("$url$path")), fn ($path) => file_get_contents("$url$path")] as $get) {
    show_repeats([
        'by path' => fn ($i) => $get("/users/$i"),
        'by query' => fn ($i) => $get("/users?id=$i&page=1"),
        'same' => fn () => $get('/users/7'),
        'pages' => fn ($i) => [$get("/users?team=1&starting_after=$i"), $get("/users/page/$i")],
        'lists' => fn ($i) => $get("/users?id=$i,0"),
    ]);
}
show_repeats([
    'other headers' => fn ($i) => curl_exec(curl("$url/file", [CURLOPT_HTTPHEADER => ["Range: bytes=$i-"]])),
    'posts' => fn () => curl_exec(curl("$url/events", [CURLOPT_POSTFIELDS => 'a'])),
]);
?>
--EXPECT--
by path: 11 per row
by query: 11 per row
same: 11 duplicate
pages: neither
lists: neither
by path: 11 per row
by query: 11 per row
same: 11 duplicate
pages: neither
lists: neither
other headers: neither
posts: neither
