--TEST--
A worker does not grow with its jobs
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

// The least block that each job could lose would add 8,000 bytes to the heap.
$folder = run_saving(['xprof.max_files=5'], '
    function jobs(int $count): array
    {
        for ($i = 0; $i < $count; $i++) {
            xprof_auto_start();
            leaf();
            xprof_auto_save();
        }
        preg_match("/RssAnon:\s*(\d+)/", file_get_contents("/proc/self/status"), $resident);
        return [memory_get_usage(), (int) $resident[1], count(scandir("/proc/self/fd"))];
    }
    [$heap, $resident_kb, $files] = jobs(100);
    $after = jobs(1000);
    var_dump($after[0] - $heap < 1000, $after[1] - $resident_kb < 100, $after[2] - $files);
');
var_dump(count(profiles_in($folder)));
?>
--EXPECT--
bool(true)
bool(true)
int(0)
int(5)
