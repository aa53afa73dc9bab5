--TEST--
A request that may be dropped logs a million calls, counts them exactly, and gives the memory back
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS !== 'Linux', 'reads /proc');
?>
--FILE--
<?php
require __DIR__ . '/../child.inc';

echo php(['xprof.min_duration_ms=600000'], <<<'PHP'
    function step(int $number) { return $number + 1; }
    function resident_megabytes(): int { return (int) explode('RssAnon:', file_get_contents('/proc/self/status'))[1] >> 10; }

    $before = resident_megabytes();
    foreach ([[1_000_000, false], [1_000_000, true], [1_500_000, true], [1_500_000, false]] as [$calls, $looks]) {
        xprof_auto_start('job');
        for ($i = 0; $i < $calls; $i = step($i));
        $held = resident_megabytes() - $before;
        $counted = $looks ? xprof_snapshot()->functions()['step']['ct'] : 'not counted';
        xprof_auto_discard();
        $kept = resident_megabytes() - $before;
        echo "$counted; held ", $held >= 30 && $held <= 48 ? '30 to 48' : $held, ' MB; kept ', max($kept, 16), " at most\n";
    }
    PHP);
?>
--EXPECT--
not counted; held 30 to 48 MB; kept 16 at most
1000000; held 30 to 48 MB; kept 16 at most
1500000; held 30 to 48 MB; kept 16 at most
not counted; held 30 to 48 MB; kept 16 at most
