--TEST--
A document for XHGui or Buggregator gives its subject, host and time, but not its query
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$edges = ['main()' => ['ct' => 1, 'wt' => 9]];
foreach ([
    ['profile' => $edges, 'meta' => [
        'url' => '/p?token=secret',
        'get' => ['token' => 'secret'],
        'SERVER' => ['REQUEST_METHOD' => 'GET', 'SERVER_NAME' => 'shop'],
        'request_ts_micro' => ['sec' => '1700000000', 'usec' => 500000],
    ]],
    [
        '_id' => ['$oid' => '5f'],
        'meta' => ['url' => 'job.php', 'SERVER' => ['REQUEST_TIME' => ['$numberLong' => '1600000000']]],
        'profile' => ['main()' => ['ct' => ['$numberInt' => '1'], 'wt' => ['$numberLong' => '9']]],
    ],
    ['app_name' => 'shop', 'hostname' => 'web-1', 'date' => 1500000000, 'profile' => $edges],
    ['app_name' => 'in milliseconds', 'date' => 1500000000000, 'profile' => $edges],
    ['meta' => ['url' => 'http://ada:secret@shop/p#secret', 'SERVER' => ['REQUEST_METHOD' => 'GET']], 'profile' => $edges],
    ['meta' => ['url' => 'job.php --password secret'], 'profile' => $edges],
] as $document) {
    $profile = load($document);
    rows([$profile->edges()['main()']['wt'] => array_slice($profile->meta(), 0, 3)]);
}
echo load(['date' => 1500000000000, 'profile' => $edges])->meta()['notes'][0], "\n";
?>
--EXPECT--
9: subject=GET /p started_at=1700000000.5 host=shop
9: subject=job.php started_at=1600000000 host=
9: subject=shop started_at=1500000000 host=web-1
9: subject=in milliseconds started_at= host=
9: subject=GET http://shop/p started_at= host=
9: subject=job.php --password ? started_at= host=
The start time was left out, because it is not in seconds.
