--TEST--
A server's profile has the state of opcache, and asking for it leaves no trace in the page or the log
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$pools = ['www' => [], 'off' => ['php_admin_flag[opcache.enable]=off'], 'shut' => ['php_admin_value[opcache.restrict_api]=/none']];
$site = new Site([Site::xprof(), 'xprof.auto_start=1'], $pools, ['page.php' => '<?php echo "page";']);
foreach (array_keys($pools) as $pool) {
    $body = $site->get('/own/page.php', host: $pool)->body;
    echo "$pool: $body, ", take_saved($site, $pool)[0]->meta()['opcache'] ?? 'unknown', "\n";
}
echo $site->log();
?>
--EXPECT--
www: page, on
off: page, off
shut: page, unknown
