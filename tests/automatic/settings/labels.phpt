--TEST--
xprof.labels label every profile, and xprof_label() only the running one
--INI--
xprof.output_dir=profiles
xprof.labels="team = shop, rule=a=b,empty="
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

enter_scratch();
xprof_auto_start();
xprof_label('team', 'other');
xprof_label('job', 'mail');
foreach ([xprof_auto_save(), job()] as $path) {
    echo json_encode(Xprof\Profile::load($path)->meta()['labels']), "\n";
}
?>
--EXPECT--
{"team":"other","rule":"a=b","empty":"","job":"mail"}
{"team":"shop","rule":"a=b","empty":""}
