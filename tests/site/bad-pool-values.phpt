--TEST--
A pool's bad or late values each log a warning, and its worker serves on with those of php.ini
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$values = ['php_admin_value[xprof.flags]=speed', 'php_admin_value[xprof.hook]=observer', 'php_admin_flag[xprof.xhprof_compat]=on'];
$page = LEAF . 'echo ini_get("xprof.flags"), " ", ini_get("xprof.hook"), " ", ini_get("xprof.xhprof_compat"), "\n";';
$site = new Site([Site::xprof(), 'xprof.auto_start=1', 'xprof.flags=cpu'], ['www' => $values], ['page.php' => $page]);
echo $site->get('/own/page.php')->body, count(take_saved($site)), "\n", $site->log();
?>
--EXPECTF--
cpu auto 0
1
[%s] PHP Warning:  xprof.xhprof_compat is chosen in php.ini, and cannot change after start-up in Unknown on line 0
[%s] PHP Warning:  xprof.hook is chosen in php.ini; after start-up it can only be set to off in Unknown on line 0
[%s] PHP Warning:  xprof.flags must be a list from %s in Unknown on line 0
