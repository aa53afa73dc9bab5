--TEST--
The reason why a stream could not be opened still reaches the warning
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO);
fopen("http://$server/a", 'w');
?>
--EXPECTF--
Warning: fopen(%S): Failed to open stream: HTTP wrapper does not support writeable connections in %s
