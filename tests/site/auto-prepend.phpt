--TEST--
prepend.php in auto_prepend_file profiles each request
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'auto_prepend_file="' . dirname(__DIR__, 2) . '/prepend.php"']);
visit($site, Site::PAGE, 'act_dispatch');
visit($site, Site::PAGE, 'run_init::doku.php');
echo $site->log();
?>
--EXPECT--
200 GET /doku.php; act_dispatch 1
200 GET /doku.php; run_init::doku.php 1
