--TEST--
A web request that is skipped counts once, however often xprof_auto_start() is called in it; jobs in it count each
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$prepend = 'auto_prepend_file="' . dirname(__DIR__, 2) . '/prepend.php"';
foreach ([['xprof.auto_start=1'], [$prepend], ['xprof.auto_start=1', $prepend], []] as $settings) {
    $site = new Site([Site::xprof(), 'xprof.request_rate=1000000000', ...$settings], files: [
        'twice.php' => '<?php xprof_auto_start(); xprof_auto_start();',
        'jobs.php' => '<?php for ($i = 0; $i < 3; $i++) { xprof_auto_start(); xprof_auto_save(); }',
    ]);
    $site->get('/own/twice.php');
    $site->get('/own/jobs.php');
    $sums = Xprof\Profile::counters(glob("$site->profiles/.counters/*"), fn (string $route) => $route)['sums'];
    $counts = array_map(array_sum(...), array_column($sums, 'buckets', 'group'));
    echo "{$counts['/own/twice.php']} and {$counts['/own/jobs.php']}\n";
    $site->stop();
}
?>
--EXPECT--
1 and 3
1 and 3
1 and 3
1 and 3
