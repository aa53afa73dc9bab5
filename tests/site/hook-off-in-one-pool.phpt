--TEST--
Code that a pool with xprof.hook=off has cached loses no calls in another pool
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$pools = ['www' => [], 'off' => ['php_admin_value[xprof.hook]=off']];
$site = new Site([Site::xprof(), 'xprof.auto_start=1'], $pools, RESET);
fill_wiki_cache($site);
$compiled_here = page_counts($site);

$site->get('/own/reset.php');
take_saved($site);
echo $site->get(Site::PAGE, host: 'off')->status, ' ', count($site->saved()), "\n", $site->log();
compare_counts($compiled_here, page_counts($site));
?>
--EXPECTF--
200 0
[%s] xprof: cannot start an automatic profile, because xprof.hook is off
the same counts
