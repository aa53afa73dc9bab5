--TEST--
xprof.auto_start and prepend.php together still take one request in N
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
$site = new Site([Site::xprof(), 'xprof.auto_start=1', $prepend, 'xprof.request_rate=2', 'xprof.min_duration_ms=1000000'],
    files: ['page.php' => '<?php echo (int) xprof_enabled();']);
$taken = array_sum(array_map(fn () => (int) $site->get('/own/page.php')->body, range(1, 600)));
// 300 are expected, give or take 12. Two draws would take 450.
var_dump($taken > 225 && $taken < 375);
?>
--EXPECT--
bool(true)
