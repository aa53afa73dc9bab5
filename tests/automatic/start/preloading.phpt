--TEST--
Preloading is not profiled, and calls of preloaded code are
--EXTENSIONS--
posix
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_without_opcache();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$folder = scratch(['preload.php' => '<?php function preloaded() { leaf(); }']);
chmod($folder, 0755);
$user = posix_geteuid() === 0 ? ['opcache.preload_user=root'] : [];
$settings = with_opcache("opcache.preload=$folder/preload.php", 'xprof.auto_start=1', ...$user);
show_saved(run_saving($settings, 'preloaded(); preloaded();'));
?>
--EXPECT--
saved: leaf 2
