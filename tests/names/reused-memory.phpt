--TEST--
Code whose memory is freed and used again keeps its own name
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$files = [];
for ($i = 0; $i < 20; $i++) { $files["f$i.php"] = '<?php return function () { leaf(); };'; }
$root = scratch($files);
ini_set('xprof.root', $root);

xprof_enable(XPROF_FLAGS_NO_BUILTINS);
for ($round = 0; $round < 2; $round++) {
    foreach ($files as $name => $_) { (require "$root/$name")(); }
}
$edges = xprof_disable();
echo implode('', array_map(fn ($name) => $edges["{closure:$name:1}==>leaf"]['ct'], array_keys($files))), "\n";
?>
--EXPECT--
22222222222222222222
