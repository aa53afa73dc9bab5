--TEST--
A signal that comes while the heap is being walked waits for the end of the walk
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

// The walk begins right after the echo. The destructor keeps the process there for a signal that comes late.
const SCRIPT = 'class Last { static $one, $all; function __destruct() { sleep(100); } }
    gc_disable();
    for (Last::$one = new Last(), $i = 0; $i < 400000; $i++) { Last::$all[] = new ArrayObject(); }
    echo "ready\n";';

$file = scratch() . '/walk.xprof';
$settings = ['xprof.auto_start=1', 'xprof.flags=holders,sample', "xprof.output_file=$file", 'memory_limit=-1'];
ob_start();
interrupt(15, $settings, SCRIPT);
echo strtok(ob_get_clean(), "\n"), "\n";
$profile = Xprof\Profile::load($file);
['path' => $path, 'objects' => $objects] = $profile->holders()[0];
var_dump($path, $objects, preg_grep('/^holders/', $profile->meta()['note_codes']));
?>
--EXPECT--
ended by signal 15
string(13) "Last::$all[*]"
int(400000)
array(0) {
}
