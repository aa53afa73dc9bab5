--TEST--
.user.ini starts and shapes the profiles of its folder, but cannot say where they go
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof()], files: [
    'plain.php' => LEAF,
    'shop/index.php' => LEAF,
    'shop/.user.ini' => "xprof.auto_start=On\nxprof.labels=\"team=shop\"\nxprof.output_dir={site}/own\n",
]);
$site->get('/own/shop/index.php');
echo json_encode(take_saved($site)[0]->meta()['labels']), "\n";
visit($site, '/own/plain.php');
visit($site, '/own/shop/index.php');
echo $site->log();
?>
--EXPECT--
{"team":"shop"}
200 no profile
200 GET /own/shop/index.php; leaf 1
