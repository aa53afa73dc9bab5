--TEST--
xprof.auto_start profiles each request that runs a script
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.auto_start=1']);
visit($site, Site::PAGE, 'act_dispatch');
visit($site, '/doku.php/start', 'act_dispatch');
visit($site, '/ping.php');
echo $site->log();
visit($site, '/missing.php');
?>
--EXPECT--
200 GET /doku.php; act_dispatch 1
200 GET /doku.php/start; act_dispatch 1
200 no profile
404 no profile
