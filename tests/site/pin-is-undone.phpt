--TEST--
xprof.pin_cpu holds a worker only for the request that is profiled, however that ends
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
skip_unless_pinning_shows();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$cpus = '<?php preg_match("/Cpus_allowed_list:\s*(\S+)/", file_get_contents("/proc/self/status"), $cpus);
    echo ctype_digit($cpus[1]) ? "pinned" : "free"; eval($_GET["then"] === "fail" ? "function f() {} function f() {}" : "");';
$site = new Site([Site::xprof(), 'xprof.pin_cpu=1', 'xprof.trigger_key=sesame'], files: ['cpus.php' => $cpus]);
foreach (['end', 'fail'] as $ending) {
    echo $site->get("/own/cpus.php?then=$ending", ['X-Xprof: sesame'])->body, ' ';
    echo $site->get('/own/cpus.php?then=end')->body, "\n";
}
?>
--EXPECT--
pinned free
pinned free
