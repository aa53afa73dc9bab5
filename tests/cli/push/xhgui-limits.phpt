--TEST--
Runs too long for XHGui's columns are set aside at once, and label keys that MongoDB refuses are left out or changed
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

foreach ([1, 2, 3] as $i) {
    profile("spool/$i.xprof", ['f' => ['wt' => $i < 3 ? 2 ** 31 : 1, 'mu' => 0, 'pmu' => $i < 3 ? 0 : 2 ** 31]]);
}
shop('spool/4.xprof', ['labels' => [['', 'a'], ['$b', 'b'], ['c.d', 'c'], ["e\0", 'e'], ['0', 'f']]]);
$store = function (object $request) {
    echo json_encode(json_decode($request->body)->meta->env), "\n";
    return xhgui($request);
};
$push = fn () => push($store, ['--to', 'xhgui', '--remove', 'URL', 'spool']);
echo $push(), $push(), implode(' ', glob('spool/*/*')), "\n";
?>
--EXPECTF--
{}
{}
{}
{"_b":"b","c_d":"c","e\\x00":"e","0":"f"}
Pushed and removed 1 profile, 3 failed
! xprof: spool/1.xprof: the store answered 500: Out of range value; its wt does not fit XHGui's 32-bit columns, %s; it was moved to spool/refused/
! xprof: spool/2.xprof: %s
! xprof: spool/3.xprof: the store answered 500: Out of range value; its pmu does not fit %s
(1)
Pushed and removed 0 profiles
spool/refused/1.xprof spool/refused/2.xprof spool/refused/3.xprof
