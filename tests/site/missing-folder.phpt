--TEST--
Without its folder a request succeeds and logs one line, even when its memory is exhausted
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$full = '<?php ini_set("log_errors", "0"); ini_set("memory_limit", "4M"); for ($list = null; true; $list = (object) ["next" => $list]);';
$site = new Site([Site::xprof(), 'xprof.auto_start=1'], files: ['page.php' => '<?php echo "page";', 'full.php' => $full]);
rmdir($site->profiles);
$response = $site->get('/own/page.php');
echo "$response->status $response->body\n";
$site->get('/own/full.php');
$site->get('/ping.php');
echo $site->log();
?>
--EXPECTF--
200 page
[%s] xprof: cannot save %s: No such file or directory
[%s] xprof: cannot save %s: No such file or directory
