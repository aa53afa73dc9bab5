--TEST--
No part counts twice in Pyroscope, whether the next is put off, refused or left unanswered
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

$faults = [
    'busy' => [503, 'Busy'],
    'rate limit' => [422, 'resource_exhausted: push rate limit exceeded'],
    'refused' => [422, 'Malformed'],
    'unanswered' => false,
];
foreach ($faults as $name => $fault) {
    echo "-- $name\n";
    profile('spool/p.xprof', ['f' => ['wt' => 1, 'cpu' => 2, 'alloc' => 3, 'alloc_ct' => 4]]);
    $store = new SummingPyroscope(fn (int $number) => $number === 2 ? $fault : null);
    $push = fn (string $from) => push($store, ['--to', 'pyroscope', '--retries', '0', '--remove', 'URL', $from]);
    echo preg_replace('/reach the store: .*; check/', 'reach the store: …; check', $push('spool')), $push('spool');
    echo $name === 'refused' ? $push('spool/refused') : '', json_encode($store->sums), "\n";
    echo implode(' ', preg_replace('/\.\w{8}\./', '.KEY.', glob('spool/{,refused/}{,.}p*', GLOB_BRACE))), "\n";
}
?>
--EXPECT--
-- busy
Pushed and removed 0 profiles, 1 failed
! xprof: spool/p.xprof: the store answered 503: Busy
(1)
Pushed and removed 1 profile
{"wall":1000,"cpu":2000,"alloc_space":3,"alloc_objects":4}

-- rate limit
Pushed and removed 0 profiles, 1 failed
! xprof: spool/p.xprof: the store answered 422: resource_exhausted: push rate limit exceeded
(1)
Pushed and removed 1 profile
{"wall":1000,"cpu":2000,"alloc_space":3,"alloc_objects":4}

-- refused
Pushed and removed 0 profiles, 1 failed
! xprof: spool/p.xprof: the store answered 422: Malformed; it was moved to spool/refused/
(1)
Pushed and removed 0 profiles
Pushed and removed 1 profile
{"wall":1000,"cpu":2000,"alloc_space":3,"alloc_objects":4}

-- unanswered
Pushed and removed 0 profiles, 1 failed
! xprof: spool/p.xprof: cannot reach the store: …; check the URL, and that the store is up
(1)
Pushed and removed 0 profiles, 1 failed
! xprof: spool/p.xprof: the store did not confirm 1 of its 3 parts, which could count twice if resent; it was moved to spool/refused/
(1)
{"wall":1000,"cpu":2000,"alloc_space":3,"alloc_objects":4}
spool/refused/p.xprof spool/refused/.p.xprof.KEY.parts
