--TEST--
A profile that is running at the end of the request is saved then
--INI--
xprof.output_dir={PWD}/missing
--FILE--
<?php
xprof_auto_start();
echo "the end\n";
?>
--EXPECTF--
the end
xprof: cannot save %smissing/xprof-auto-%s.xprof: No such file or directory
