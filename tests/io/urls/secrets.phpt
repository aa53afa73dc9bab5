--TEST--
A URL loses its credentials, its query and its fragment
--EXTENSIONS--
curl
--FILE--
<?php
require __DIR__ . '/../io.inc';

// Adding a handle sends nothing.
show_names(fn ($url) => curl_multi_add_handle(curl_multi_init(), curl($url)), [
    'https://user:secret@Example.ORG:8443/a?key=secret#secret',
    'http://user:se@cret@example.org?secret',
    'example.org/a?email=secret@example.org',
    'http://[::1]:8080/a#secret',
    'http://user:se/cret@example.org/',
    'http://user:123?secret@example.org/',
    'http://secret/secret@example.org/',
    'http://a b/secret',
]);
?>
--EXPECT--
GET example.org:8443/a
GET example.org/
GET example.org/a
GET [::1]:8080/a
GET ?
GET ?
GET ?
GET ?
