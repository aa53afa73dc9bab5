--TEST--
Nothing is written through a link that takes the name of a profile
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$plant = '<?php symlink(__DIR__ . "/target", "{site}/profiles/" . explode(": ", current(preg_grep("/^X-Xprof/", headers_list())))[1]);';
$site = new Site([Site::xprof(), 'xprof.trigger_key=sesame'], files: ['plant.php' => $plant, 'target' => 'precious']);
echo $site->get('/own/plant.php', ['X-Xprof: sesame'])->status, ' ', file_get_contents("$site->folder/own/target"), "\n";
echo $site->log();
?>
--EXPECTF--
200 precious
[%s] xprof: cannot save %s.xprof: it is a symbolic link
