--TEST--
A file says its type and whether it failed, and an older one gets both from its subject and ending
--FILE--
<?php
foreach (['job', 'killed', 'timeline'] as $name) {
    $profile = Xprof\Profile::load(__DIR__ . "/$name.xprof");
    echo json_encode([$profile->meta()['type'], $profile->meta()['failed']]), "\n";
}
var_dump(Xprof\Profile::load(__DIR__ . '/job.xprof')->export('xprof') === file_get_contents(__DIR__ . '/job.xprof'));
?>
--EXPECT--
["job",true]
["script",true]
["web",true]
bool(true)
