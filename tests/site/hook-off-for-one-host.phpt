--TEST--
xprof.hook=off for one host ends with its request
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$settings = [Site::xprof(), 'xprof.auto_start=1', '[HOST=quiet]', 'xprof.hook=off', 'xprof.auto_start=0'];
$site = new Site($settings, files: ['page.php' => LEAF]);
visit($site, '/own/page.php', pool: 'quiet');
visit($site, '/own/page.php');
echo $site->log();
?>
--EXPECT--
200 no profile
200 GET /own/page.php; leaf 1
