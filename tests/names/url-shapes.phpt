--TEST--
An included URL loses its secrets however it is nested or misspelt, and a local path keeps its odd characters
--FILE--
<?php
// No wrapper is left that could reach a network.
array_map('stream_wrapper_unregister', array_diff(stream_get_wrappers(), ['file', 'php']));

foreach (
    [
        'php://filter/resource=s3://key:SECRET@bucket/a.php',
        'php://filter/read=string.rot13/resource=compress.zlib://s3://key:SECRET@bucket/a.php?SECRET',
        'phar://s3://SECRET@bucket/a.phar/b.php#SECRET',
        's3://key:SECRET/more@bucket/a.php',
        's3://key:SECRET@SECRET.x/SECRET@bucket/a.php',
        's3://key:SECRET://SECRET@bucket/a.php',
        's3://key:SECRET?SECRET@bucket/a.php',
        's3://SECRET#SECRET@bucket/a.php',
        's3://key:SECRET%40bucket/a.php',
        's3://key:SECRET@bucket/../../a.php',
        's3://bucket/a.php?b=/../SECRET',
        's3://example.org/a.php?to=SECRET@SECRET/SECRET',
        's3://[::1]:9000/a.php;session=SECRET',
        's3:///key:SECRET@bucket/a.php',
        's3:/key:SECRET@bucket/a.php',
        '/nowhere/s3://SECRET@bucket/a.php',
        '/nowhere/a.php?token=SECRET',
        'phar:///nowhere/a.phar/b.php#SECRET',
        'data://text/plain;base64,SECRET',
        'DATA:text/plain,SECRET',
        'php://filter/resource=data:,SECRET',
        '/nowhere/c#/why?/job@2/a#1.php',
        'phar:///nowhere/c#/job@2/a.phar/b.php',
        'php://filter/resource=/nowhere/job@2/a.php',
        'zip:///nowhere/a.zip#b.php',
    ] as $path
) {
    xprof_enable(XPROF_FLAGS_NO_BUILTINS);
    @include $path;
    $profile = xprof_stop();
    echo implode(' ', preg_grep('/^load::/', array_keys($profile->functions())));
    echo str_contains($profile->export('xprof'), 'SECRET') ? " leaks\n" : "\n";
}
?>
--EXPECT--
load::php://filter/resource=s3://bucket/a.php
load::php://filter/read=string.rot13/resource=compress.zlib://s3://bucket/a.php
load::phar://s3://bucket/a.phar/b.php
load::s3://bucket/a.php
load::s3://bucket/a.php
load::s3://bucket/a.php
load::s3://...
load::s3://...
load::s3://...
load::s3://../a.php
load::s3://bucket/a.php
load::s3://example.org/a.php
load::s3://[::1]:9000/a.php
load::s3:///bucket/a.php
load::bucket/a.php
load::/nowhere/s3://bucket/a.php
load::/nowhere/a.php
load::phar:///nowhere/a.phar/b.php
load::data:...
load::DATA:...
load::php://filter/resource=data:...
load::/nowhere/c#/why?/job@2/a#1.php
load::phar:///nowhere/c#/job@2/a.phar/b.php
load::php://filter/resource=/nowhere/job@2/a.php
load::zip:///nowhere/a.zip#b.php
