--TEST--
phpinfo() does not show the trigger key
--INI--
xprof.trigger_key=sesame
--FILE--
<?php
ob_start();
phpinfo(INFO_MODULES);
$info = ob_get_clean();
echo strtok(strstr($info, 'xprof.trigger_key'), "\n"), "\n";
var_dump(str_contains($info, 'sesame'));
?>
--EXPECT--
xprof.trigger_key => ******** => ********
bool(false)
