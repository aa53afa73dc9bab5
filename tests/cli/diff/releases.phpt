--TEST--
The last two releases are the live one and the one that it replaced, also after a rollback and in a rolling deploy
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/deploy.inc';

/** Each turn is a release, and the minutes from and until which it serves a request every so many seconds. */
function sides_after(array ...$turns): string
{
    $folder = scratch();
    foreach ($turns as $turn) {
        [$release, $from, $until, $gap] = $turn + [3 => 10];
        foreach (range(60 * $from, 60 * $until, $gap) as $second) {
            count_requests($folder, '/', $release, $second, [10000]);
        }
    }
    return implode(' to ', xprof_json('diff', $folder)['sides']) . "\n";
}

echo 'in turn: ', sides_after(['9', 0, 10], ['10', 11, 20], ['1', 21, 30]);
echo 'rolling, and the old one has the last word: ', sides_after(['a', 0, 30], ['b', 20, 29.9, 6]);
echo 'rolled back within the hour: ', sides_after(['a', 0, 10], ['b', 11, 20], ['a', 21, 30]);
echo 'rolling back, hours later: ', sides_after(['a', 0, 50], ['b', 51, 200], ['a', 190, 199.9, 6]);
echo 'rolled back, then fixed: ', sides_after(['a', 0, 10], ['b', 11, 20], ['a', 21, 30], ['c', 31, 40]);
echo 'a forgotten worker: ', sides_after(['a', 0, 210, 300], ['b', 60, 130], ['c', 130, 209]);

chdir(scratch());
array_map(mkdir(...), ['web1', 'web2', 'web3']);
foreach (['a', 'b', 'c'] as $turn => $release) {
    foreach (['web1', 'web2', 'web3'] as $host) {
        count_requests($host, '/', $release, 3600 * $turn, array_fill(0, 10 + $turn, 10000));
    }
}
$choices = [
    'web1 web2', 'web1 web2 web3', '--after release=b web1 web2', '--before release=a web1',
    '--after time>=2026-03-14T01:00 web1', '--before release=c --after release=a web1',
];
foreach ($choices as $words) {
    ['sides' => $sides, 'routes' => [$row]] = xprof_json('diff', ...explode(' ', $words));
    echo "$words: {$sides['before']} ({$row['before']['requests']}) to {$sides['after']} ({$row['after']['requests']})\n";
}
echo xprof('diff', '--where', 'release=a', 'web1');
echo xprof('diff', '--after', 'release=c', '--after', 'host=a', 'web1');
?>
--EXPECT--
in turn: release=10 to release=1
rolling, and the old one has the last word: release=a to release=b
rolled back within the hour: release=b to release=a
rolling back, hours later: release=b to release=a
rolled back, then fixed: release=a to release=c
a forgotten worker: release=b to release=c
web1 web2: web1 (33) to web2 (33)
web1 web2 web3: release=b (33) to release=c (36)
--after release=b web1 web2: release=a (20) to release=b (22)
--before release=a web1: release=a (10) to release=c (12)
--after time>=2026-03-14T01:00 web1: time<2026-03-14T01:00 (10) to time>=2026-03-14T01:00 (23)
--before release=c --after release=a web1: release=c (12) to release=a (10)
! xprof: there are no two releases to compare, as the requests name only a; set xprof.release, or choose the sides, as in --after 'age<1h'
(2)
! xprof: with several conditions for one side, give both --before and --after; see `xprof diff --help`
(2)
