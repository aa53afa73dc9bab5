--TEST--
The file that a response names is written, whatever the script does next
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$files = ['format.php' => LEAF . 'ini_set("xprof.output_format", "dot");', 'own.php' => LEAF . 'xprof_enable();',
    'early.php' => LEAF . 'xprof_auto_save(); xprof_auto_start();'];
$site = new Site([Site::xprof(), 'xprof.trigger_key=sesame'], files: $files);
foreach (array_keys($files) as $script) {
    $name = $site->get("/own/$script", ['X-Xprof: sesame'])->headers['x-xprof-profile'];
    var_dump(calls_to(Xprof\Profile::load("$site->profiles/$name")->edges(), 'leaf'));
}
?>
--EXPECT--
int(1)
int(1)
int(1)
