--TEST--
A file cache that was written without xprof is not used
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';
require __DIR__ . '/../child.inc';

$folder = scratch(['cache/.keep' => '', 'main.php' => '<?php require "' . __DIR__ . '/../show.inc"; require "' . __DIR__ . '/hot.inc";
    if (extension_loaded("xprof")) { xprof_enable(); hot(20000); show(xprof_disable()); }']);
$command = php_command(with_opcache("opcache.file_cache=$folder/cache", 'opcache.file_cache_only=1'), "$folder/main.php");

echo output_of(str_replace('extension=' . xprof_library(), 'precision=14', $command));
echo output_of($command), output_of($command);
echo count(glob("$folder/cache/*")), " caches\n";
?>
--EXPECT--
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
Box::mix==>abs 20000
Box::mix==>add 20000
hot==>Box::mix 20000
main() 1
main()==>hot 1
2 caches
