--TEST--
A profile that Pyroscope refuses for its date is sent with the time of the upload, and marked
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

foreach ([-7200, 7200, -60] as $i => $offset) {
    profile("spool/$i.xprof", ['f' => ['wt' => 1]], ['started_at_us' => (time() + $offset) * 1000000]);
}
$store = function (object $request) {
    $answer = pyroscope($request);
    echo "{$request->query['name']} $answer[0]\n";
    return $answer;
};
echo push($store, ['--to', 'pyroscope', '--remove', 'URL', 'spool']), implode(' ', scandir('spool')), "\n";
?>
--EXPECT--
php{} 422
php{redated=true} 200
php{} 422
php{redated=true} 200
php{} 200
Pushed and removed 3 profiles
! Note: 2 profiles: the true date was refused; sent with the time of the upload and the label redated=true.
. ..
