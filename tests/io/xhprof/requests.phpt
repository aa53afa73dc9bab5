--TEST--
xhprof.collect_additional_info puts the request in the builtin's name, if there is one
--EXTENSIONS--
curl
--INI--
xprof.xhprof_compat=1
xhprof.collect_additional_info=1
--FILE--
<?php
require __DIR__ . '/../io.inc';

$server = http_server();
$handles = [curl("http://$server/users/1"), curl('file://' . __FILE__)];
xhprof_enable();
curl_exec($handles[0]);
curl_exec($handles[1]);
file_get_contents("http://$server/a");
$edges = xhprof_disable();
show(array_combine(array_map('without_port', array_keys($edges)), $edges));
?>
--EXPECT--
file_get_contents==>file_get_contents#GET server/a 1
main() 1
main()==>curl_exec 1
main()==>curl_exec#GET server/users/? 1
main()==>file_get_contents 1
main()==>xhprof_disable 1
