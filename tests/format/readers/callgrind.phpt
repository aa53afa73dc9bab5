--TEST--
callgrind_annotate reads the same figures, awkward names included
--SKIPIF--
<?php
require __DIR__ . '/readers.inc';
skip_without('callgrind_annotate');
?>
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/readers.inc';

/** Wall time by function. With callees, an inner frame's time is in the outermost one's. */
function annotate(Xprof\Profile $profile, bool $inclusive): array
{
    $command = ['callgrind_annotate', '--auto=no', '--threshold=100', '--show=Wall', '--show-percs=no', '--inclusive=' . ($inclusive ? 'yes' : 'no')];
    $output = read_with($command, $profile, 'callgrind');
    preg_match('/^ *([\d,]+) +PROGRAM TOTALS/m', $output, $total);
    echo intdiv((int) strtr($total[1], [',' => '']), 1000) === $profile->edges()['main()']['wt'] ? '' : "wrong total\n";
    preg_match_all('/^ *([\d,]+) +(?:\?\?\?|.*?\.(?:php|inc)):(.*?)(@\d+)?$/m', $output, $rows, PREG_SET_ORDER);
    $times = [];
    foreach ($rows as $row) {
        $times[$row[2]] = ($times[$row[2]] ?? 0) + ($inclusive && isset($row[3]) ? 0 : (int) strtr($row[1], [',' => '']));
    }
    return array_map(fn (int $nanoseconds): int => intdiv($nanoseconds, 1000), $times);
}

foreach ([awkward_profile(), recorded_profile(), Profile::load(sample_path('sampled'))] as $profile) {
    compare(annotate($profile, false), $profile, 'self_wt');
    compare(annotate($profile, true), $profile, 'wt');
}
preg_match('/^.*PROGRAM TOTALS/m', read_with(['callgrind_annotate', '--auto=no', '--show-percs=no'], awkward_profile(), 'callgrind'), $totals);
echo preg_replace('/ +/', ' ', $totals[0]), "\n";
?>
--EXPECT--
self_wt: compared 10 functions
wt: compared 10 functions
self_wt: compared 5 functions
wt: compared 5 functions
self_wt: compared 3 functions
wt: compared 3 functions
5,000,000 0 4,064 4,000 0 PROGRAM TOTALS
