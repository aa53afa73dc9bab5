--TEST--
xprof.compress gzips native profiles under their usual names, and no other format
--INI--
xprof.output_dir=profiles
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

enter_scratch();
foreach ([['0', 'xprof'], ['1', 'folded'], ['1', 'xprof']] as [$compress, $format]) {
    ini_set('xprof.compress', $compress);
    ini_set('xprof.output_format', $format);
    $path = job();
    echo pathinfo($path, PATHINFO_EXTENSION), str_starts_with(file_get_contents($path), "\x1f\x8b") ? " gzip\n" : " plain\n";
}
var_dump(calls_to(Xprof\Profile::load($path)->edges(), 'leaf'));
?>
--EXPECT--
xprof plain
folded plain
xprof gzip
int(1)
