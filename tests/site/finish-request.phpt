--TEST--
Work after fastcgi_finish_request() is in the profile, and can start one
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.auto_start=1'], files: [
    'after.php' => LEAF . 'fastcgi_finish_request(); leaf();',
    'again.php' => LEAF . 'fastcgi_finish_request(); xprof_auto_save(); xprof_auto_start(); leaf(); leaf();',
]);
visit($site, '/own/after.php');
visit($site, '/own/again.php');
echo $site->log();
?>
--EXPECT--
200 GET /own/after.php; leaf 2
200 GET /own/again.php; leaf 1 | GET /own/again.php; leaf 2
