--TEST--
The method is the context's
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
xprof_enable(XPROF_FLAGS_IO);
$context = stream_context_create(['http' => ['method' => 'DELETE']]);
echo file_get_contents("http://$server/users/1", context: $context), "\n";
show_io(xprof_stop());
?>
--EXPECT--
DELETE
file_get_contents==>http::DELETE server/users/? 1
