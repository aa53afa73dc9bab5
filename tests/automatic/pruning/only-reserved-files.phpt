--TEST--
Pruning removes nothing but regular files with a reserved name
--INI--
xprof.output_dir=profiles
xprof.max_files=1
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = enter_scratch();
$others = ['mine.xprof', 'xprof-auto-keep.xprof', old_name(1) . '.bak', 'copy-' . old_name(1), '5f1e2d3c4b5a6.app.xhprof'];
foreach ($others as $name) {
    touch("$folder/$name", 1);
}
mkdir("$folder/" . old_name(2));
symlink("$folder/mine.xprof", "$folder/" . old_name(3));
$replaced = job();
unlink($replaced);
symlink("$folder/mine.xprof", $replaced);
$before = names_in($folder);
$gone = job();
job();
var_dump(array_diff($before, names_in($folder)), file_exists($gone));
?>
--EXPECT--
array(0) {
}
bool(false)
