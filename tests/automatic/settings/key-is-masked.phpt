--TEST--
phpinfo() does not show the trigger key
--INI--
xprof.trigger_key=sesame
--FILE--
<?php
ob_start();
phpinfo(INFO_MODULES);
echo implode("\n", preg_grep('/trigger_key|sesame/', explode("\n", ob_get_clean()))), "\n";
?>
--EXPECT--
xprof.trigger_key => ******** => ********
