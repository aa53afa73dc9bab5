--TEST--
Between profiles of any size a process keeps at most 16 MB
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'reads /proc');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

function walk(int $path, int $levels) { if ($levels > 0) { $path & 1 ? left($path, $levels) : right($path, $levels); } }
function left(int $path, int $levels) { walk($path >> 1, $levels - 1); }
function right(int $path, int $levels) { walk($path >> 1, $levels - 1); }
function resident_kilobytes(): int { return (int) explode('RssAnon:', file_get_contents('/proc/self/status'))[1]; }

$file = scratch() . '/profile.xprof';
$before = resident_kilobytes();
foreach ([12, 13, 15, 12, 14, 14, 12] as $levels) {
    xprof_enable(XPROF_FLAGS_MEMORY | XPROF_FLAGS_STACKS | XPROF_FLAGS_TIMELINE);
    for ($path = 0; $path < 1 << $levels; $path++) { walk($path, $levels); }
    xprof_stop()->save($file);
    $kept = resident_kilobytes() - $before;
    echo $kept <= 16 << 10 ? '' : "$kept KB after $levels levels\n";
}
echo "done\n";
?>
--EXPECT--
done
