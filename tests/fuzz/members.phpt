--TEST--
The fuzzer's files have every member that is written with any flag
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/fuzz.inc';

const PROGRAM = <<<'PHP'
    function wait() { usleep(3000); Fiber::suspend(); }
    xprof_label('job', 'test');
    $fiber = new Fiber('wait');
    $fiber->start();
    $fiber->resume();
    $held = [new stdClass()];
    gc_collect_cycles();
    PHP;

$fuzzed = array_merge(...array_map(fn ($file) => Fuzz\members(json_decode($file, true)), Fuzz\native_files()));
foreach ([[], ['sample']] as $flags) {
    foreach (array_diff(array_keys(xprof_info()['flags']), ['sample']) as $flag) {
        xprof_check_flags(implode(',', [...$flags, $flag])) ?? $flags[] = $flag;
    }
    $path = scratch() . '/profile';
    echo php(['xprof.auto_start=1', 'xprof.flags="' . implode(',', $flags) . '"', "xprof.output_file=$path"], PROGRAM);
    $written = Fuzz\members(json_decode(file_get_contents($path), true, flags: JSON_THROW_ON_ERROR));
    echo count($written) > 20 ? 'Not in tests/format/version-1: ' : 'Too few: ', implode(', ', array_diff($written, $fuzzed)) ?: 'none', "\n";
}
?>
--EXPECT--
Not in tests/format/version-1: none
Not in tests/format/version-1: none
