--TEST--
Running out of memory through fragmentation says so, and names the values that pin the pages
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_without_zend_heap();
?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

const LOAD = '<?php for ($i = 0; $i < 40000; $i++) { $rows[] = str_repeat("x", 250) . $i; }
    for ($i = 0; $i < 40000; $i += 20) { $sample[] = $rows[$i]; }';
const FILL = 'for (;;) { $pages[] = str_repeat("y", 300000); }';

chdir(scratch([
    'fragmented.php' => LOAD . '$rows = null;' . FILL,
    'full.php' => LOAD . FILL,
    'huge.php' => LOAD . '$rows = null; $all = str_repeat("y", 100 << 20 + !$argc);',
]));
foreach ([['fragmented', 'holders'], ['fragmented', 'memory'], ['full', 'holders'], ['huge', 'holders']] as [$name, $flags]) {
    xprof('run', '-d', 'memory_limit=20M', '--flags', $flags, '-o', 'a.xprof', "$name.php");
    $findings = array_column(xprof_json('summary', 'a.xprof')['findings'], 'text', 'code');
    echo "$name, $flags: ", preg_match('/fragmentation.*pin\./', $findings['out_of_memory'], $found) ? $found[0] : 'no', "\n";
}
?>
--EXPECTF--
fragmented, holders: fragmentation: 1%f MiB of its heap was free, but in partly used pages, which the values in $sample[*] pin.
fragmented, memory: fragmentation: 1%f MiB of its heap was free, but in partly used pages, which a few surviving values pin.
full, holders: no
huge, holders: no
