--TEST--
The longest URL that FastCGI can carry is served, and its subject is cut short
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.auto_start=1'], files: ['page.php' => '<?php echo strlen($_SERVER["REQUEST_URI"]);']);
foreach (['/own/page.php/' . str_repeat('a', 64000), '/own/page.php?' . str_repeat('a', 32000)] as $path) {
    echo $site->get($path)->body, ' ', preg_replace('/a{1900,2000}/', '[a]', take_saved($site)[0]->meta()['subject']), "\n";
}
echo $site->log();
?>
--EXPECT--
64014 GET /own/page.php/[a]...
32014 GET /own/page.php
