--TEST--
Parts of the path that are not plain words become ?, and so does a token in the host's name
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

// Adding a handle sends nothing.
show_names(fn ($url) => curl_multi_add_handle(curl_multi_init(), curl($url)), [
    'http://example.org/users/42/posts/7.json',
    'http://example.org/a/123e4567-e89b-12d3-a456-426614174000/',
    'http://example.org/reset/kXqPzRtWmB/ada%40example.org/a;session=x',
    'http://example.org/bot1:secret/sendMessage',
    'http://example.org/v2/oauth2/v1.1/v12345/.well-known/index.php',
    'http://eo3k9x7q2mz4w1p.hooks.example.org:8080/',
    'http://shop-123e4567-e89b-12d3-a456-426614174000.example.org/',
    'http://prdsql01az2.eu-central-1.example.org/',
]);
?>
--EXPECT--
GET example.org/users/?/posts/?
GET example.org/a/?/
GET example.org/reset/?/?/?
GET example.org/?/sendMessage
GET example.org/v2/oauth2/v1.1/?/.well-known/index.php
GET ?.hooks.example.org:8080/
GET shop-?.example.org/
GET prdsql01az2.eu-central-1.example.org/
