--TEST--
A bad value in .user.ini logs a warning, and the request is served and profiled
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$files = ['page.php' => LEAF, '.user.ini' => "xprof.auto_start=1\nxprof.request_rate=often\n"];
$site = new Site([Site::xprof()], files: $files);
visit($site, '/own/page.php');
echo $site->log();
?>
--EXPECTF--
200 GET /own/page.php; leaf 1
[%s] PHP Warning:  xprof.request_rate must be a whole number from 1 to 1000000000 in Unknown on line 0
