--TEST--
A note says when the process grew far more than PHP's heap, also if that memory is gone again
--EXTENSIONS--
ffi
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
skip_if(PHP_OS !== 'Linux' || PHP_ZTS, 'needs Linux, without threads');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

const NATIVE = '$c = FFI::cdef("void *malloc(size_t); void free(void *); void *memset(void *, int, size_t);");
    $block = $c->memset($c->malloc(150 << 20), 1, 150 << 20);';

$ffi = is_file(ini_get('extension_dir') . '/ffi.so') ? ['extension=ffi'] : [];
foreach ([
    'kept' => ['', NATIVE],
    'freed' => ['', NATIVE . '$c->free($block);'],
    'before' => [NATIVE, ''],
    'on the heap' => ['', '$text = str_repeat("x", 150 << 20);'],
] as $title => [$before, $during]) {
    echo "$title: ", php([...$ffi, 'ffi.enable=1', 'memory_limit=-1'], "$before xprof_enable(XPROF_FLAGS_MEMORY); $during"
        . 'echo in_array("native_memory", xprof_stop()->meta()["note_codes"]) ? "noted" : "no", "\n";');
}
?>
--EXPECT--
kept: noted
freed: noted
before: no
on the heap: no
