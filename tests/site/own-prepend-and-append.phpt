--TEST--
A user's own prepend and append files profile the application, by either name
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$files = [
    'start.php' => '<?php $_GET["api"] === "xhprof" ? xhprof_enable(XHPROF_FLAGS_CPU) : xprof_enable(XPROF_FLAGS_CPU);',
    'end.php' => '<?php $edges = $_GET["api"] === "xhprof" ? xhprof_disable() : xprof_disable();
        file_put_contents("{site}/profiles/run.xhprof", serialize($edges));',
];
$pair = ['auto_prepend_file="{site}/own/start.php"', 'auto_append_file="{site}/own/end.php"'];
$site = new Site([Site::xprof(), 'xprof.xhprof_compat=1', ...$pair], files: $files);
foreach (['xprof' => 'run_init::doku.php', 'xhprof' => 'main()'] as $api => $caller) {
    $status = $site->get(Site::PAGE . "&api=$api")->status;
    $edges = take_saved($site)[0]->edges();
    echo "$status $caller==>act_dispatch {$edges["$caller==>act_dispatch"]['ct']}\n";
    check_sums($edges);
}
echo $site->log();
?>
--EXPECT--
200 run_init::doku.php==>act_dispatch 1
200 main()==>act_dispatch 1
