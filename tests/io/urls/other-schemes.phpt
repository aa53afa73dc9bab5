--TEST--
A transfer that is not HTTP has no frame
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

// Adding a handle sends nothing.
show_names(fn ($url) => curl_multi_add_handle(curl_multi_init(), curl($url)), [
    'ftp://example.org/a',
    'file:///a',
    'HTTPS://example.org',
]);
?>
--EXPECT--
(no frame)
(no frame)
GET example.org/
