--TEST--
A REQUEST_URI in absolute form loses its credentials, and php-cgi's arguments are a query
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';
require __DIR__ . '/../automatic/automatic.inc';

$script = scratch(['page.php' => '<?php xprof_enable(); echo xprof_stop()->meta()["subject"], "\n";']) . '/page.php';
$ini = scratch(['php.ini' => 'extension=' . xprof_library() . "\ncgi.force_redirect=0"]);
$show = function (array $arguments, array $request = []) use ($script, $ini) {
    // The test's own environment has a SCRIPT_FILENAME, which would make php-cgi run this test again.
    $environment = array_map(fn ($name) => "$name=$request[$name]", array_keys($request));
    $cgi = ['env', '-i', "PHPRC=$ini", 'PHP_INI_SCAN_DIR=', ...$environment, Site\Site::part('php-cgi')];
    $output = output_of([...$cgi, ...$arguments]);
    echo str_replace($script, 'page.php', preg_replace("/^.*\r\n\r\n/s", "", $output));
};

foreach (
    [
        'http://ada:SECRET@example.org/a?SECRET',
        'https://ada:SECRET/SECRET@example.org:8443/a#SECRET',
        '//ada:SECRET@example.org/a',
        '/fetch/https://SECRET@example.org/a',
        '/a;session=SECRET',
        '/a?SECRET/b',
        '/@ada/wiki/Special:Search?to=SECRET@example.org',
    ] as $uri
) {
    $show([], ['REQUEST_METHOD' => 'GET', 'SCRIPT_FILENAME' => $script, 'REQUEST_URI' => $uri]);
}
$show([$script, 'q=SECRET', 'SECRET']);
$show(['-f', $script, '--', 'q=SECRET']);
?>
--EXPECT--
GET http://example.org/a
GET https://example.org:8443/a
GET //example.org/a
GET /fetch/https://example.org/a
GET /a
GET /a
GET /@ada/wiki/Special:Search
page.php
page.php
