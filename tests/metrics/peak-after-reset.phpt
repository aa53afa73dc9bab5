--TEST--
pmu is the growth of the highest peak, however often the peak is reset
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
skip_if(PHP_VERSION_ID < 80200, 'needs memory_reset_peak_usage()');
?>
--FILE--
<?php
function job(int $bytes): int { return strlen(str_repeat('x', $bytes)); }

job(30 << 20);
xprof_enable(XPROF_FLAGS_MEMORY);
foreach ([4, 10, 10, 6, 12, 10] as $megabytes) {
    memory_reset_peak_usage();
    job($megabytes << 20);
}
$profile = xprof_stop();
echo $profile->edges()['main()']['pmu'] >> 20, ' ', $profile->edges()['main()==>job']['pmu'] >> 20, "\n";
var_dump(in_array('earlier_peak', $profile->meta()['note_codes']));
?>
--EXPECT--
12 12
bool(false)
