--TEST--
A pool's admin values apply to that pool alone, and its scripts cannot change them
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$values = ['php_admin_flag[xprof.auto_start]=on', 'php_admin_value[xprof.output_dir]={site}/own/kept',
    'php_admin_value[xprof.output_format]=folded'];
$files = ['page.php' => LEAF . 'ini_set("xprof.output_format", "dot");', 'kept/.keep' => ''];
$site = new Site([Site::xprof()], ['www' => [], 'profiled' => $values], $files);
visit($site, '/own/page.php');
visit($site, '/own/page.php', pool: 'profiled');
echo implode("\n", array_map('basename', glob("$site->folder/own/kept/*"))), "\n", $site->log();
?>
--EXPECTF--
200 no profile
200 no profile
xprof-auto-%s.folded
