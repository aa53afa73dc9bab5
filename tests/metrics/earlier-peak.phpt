--TEST--
Where an earlier peak hides a job's own, the profile says so
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
function job(int $bytes): int { return strlen(str_repeat('x', $bytes)); }

foreach ([1 << 20, 1 << 19, 20 << 20, 5 << 20, 30 << 20] as $bytes) {
    xprof_enable(XPROF_FLAGS_MEMORY);
    job($bytes);
    $profile = xprof_stop();
    $isRight = $profile->edges()['main()']['pmu'] > $bytes * 0.9;
    echo $isRight ? 'right' : 'hidden', in_array('earlier_peak', $profile->meta()['note_codes']) ? ', noted' : '', "\n";
}
?>
--EXPECT--
right
hidden, noted
right
hidden, noted
hidden, noted
