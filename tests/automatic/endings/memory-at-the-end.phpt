--TEST--
main()'s mu is what the script kept, although PHP frees that before the profile is saved; destructors still count
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

$code = 'class Cache {
        public $kept;
        function fill() { $this->kept = str_repeat("x", 8 << 20); }
        function __destruct() { $GLOBALS["late"] = str_repeat("x", 1 << 20); }
    }
    $cache = new Cache();
    $cache->fill();';
foreach (['', 'exit(0);', 'missing();', 'eval("class Cache {}");'] as $ending) {
    $folder = scratch();
    php(["xprof.output_dir=$folder"], $code . $ending, ['XPROF' => 'memory']);
    $functions = profiles_in($folder)[0]->functions();
    $sizes = [$functions['main()']['mu'], $functions['main()']['self_mu'], $functions['Cache::__destruct']['mu'] ?? 0];
    echo implode(' ', array_map(fn ($bytes) => (int) round($bytes / (1 << 20)), $sizes)), "\n";
}
?>
--EXPECT--
9 0 1
9 0 1
9 0 1
8 0 0
