--TEST--
A file is set aside only when the store blames it: an outage or a wrong setting leaves the spool as it is
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('zlib'), 'needs zlib'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

array_map(fn ($i) => shop("spool/$i.xprof"), range(1, 8));
$push = fn (string $name, callable $store) =>
    strtok(push($store, ['--to', $name, '--retries', '0', '--remove', 'URL', 'spool']), "\n") . ': ' . spool();

$failed = 'pushing IngestInput-pprof failed';
$answers = [
    ['pyroscope', 422, "$failed unknown: rpc error: code = Unavailable desc = service is unavailable"],
    ['pyroscope', 422, "$failed deadline_exceeded: context deadline exceeded"],
    ['pyroscope', 422, "$failed internal: too many unhealthy instances in the ring"],
    ['pyroscope', 422, "$failed unknown: no space left on device"],
    ['pyroscope', 400, 'The plain HTTP request was sent to HTTPS port'],
    ['xhgui', 415, 'Unsupported media type'],
    ['buggregator', 431, 'Request header fields too large'],
];
foreach ($answers as [$name, $status, $message]) {
    echo $push($name, fn () => [$status, $message]);
}

echo "The store comes back for one request:\n";
$requests = 0;
echo $push('xhgui', function (object $request) use (&$requests) {
    return ++$requests === 2 ? xhgui($request) : [500, 'Down'];
});

echo "It blames the files:\n";
$messages = ["$failed invalid_argument: profile {route=/ring} is too large", 'parsing IngestInput-pprof failed'];
echo $push('pyroscope', function () use (&$messages) {
    return $messages ? [422, array_shift($messages)] : [503, ''];
});
?>
--EXPECT--
Pushed and removed 0 profiles, 3 failed, 5 not tried: 1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
Pushed and removed 0 profiles, 3 failed, 5 not tried: 1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
Pushed and removed 0 profiles, 3 failed, 5 not tried: 1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
Pushed and removed 0 profiles, 6 failed, 2 not tried: 1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
Pushed and removed 0 profiles, 6 failed, 2 not tried: 1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
Pushed and removed 0 profiles, 6 failed, 2 not tried: 1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
Pushed and removed 0 profiles, 6 failed, 2 not tried: 1.xprof 2.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
The store comes back for one request:
Pushed and removed 1 profile, 7 failed: 1.xprof 3.xprof 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof
It blames the files:
Pushed and removed 0 profiles, 5 failed, 2 not tried: 4.xprof 5.xprof 6.xprof 7.xprof 8.xprof refused
