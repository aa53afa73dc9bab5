--TEST--
The URL of an included file loses its credentials and its query
--FILE--
<?php
require __DIR__ . '/../show.inc';

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
@include 'nowhere://ada:opensesame@example.org/a@b.php?token=opensesame';
$profile = xprof_stop();
show($profile->edges());
var_dump(str_contains($profile->export('xprof'), 'opensesame'));
?>
--EXPECT--
main() 1
main()==>load::nowhere://example.org/a@b.php 1
bool(false)
