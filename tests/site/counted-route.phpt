--TEST--
A real application's request is counted by the same route whether it is traced or not recorded at all
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';
require __DIR__ . '/../counters/records.inc';

use Site\Application;
use Site\Site;

$pools = ['www' => [], 'skipped' => ['php_admin_value[xprof.request_rate]=1000000000']];
$site = new Site([Site::xprof(), 'xprof.auto_start=1'], $pools, application: Application::Laravel);
$site->get('/index.php/categories/1');
$site->get('/index.php/categories/2', host: 'skipped');
$site->get('/ping.php', host: 'skipped');
echo take_saved($site)[0]->meta()['labels']['route'], "\n";
Counters\show($site->profiles);
?>
--EXPECT--
/categories/{category}
{"/categories/{category}":2}
