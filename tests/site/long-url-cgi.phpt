--TEST--
A 100 KB URL, which only CGI can carry, is served and profiled
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';
require __DIR__ . '/../automatic/automatic.inc';

$folder = scratch();
$script = scratch(['page.php' => '<?php echo strlen($_SERVER["REQUEST_URI"]), "\n";']) . '/page.php';
$command = php_command(["xprof.output_dir=$folder", 'xprof.trigger_key=sesame', 'cgi.force_redirect=0']);
$ini = scratch(['php.ini' => implode("\n", array_filter($command, fn ($word) => str_contains($word, '=')))]);
foreach (['/', '?'] as $separator) {
    $request = ['REQUEST_METHOD' => 'GET', 'SCRIPT_FILENAME' => $script, 'HTTP_X_XPROF' => 'sesame',
        'REQUEST_URI' => "/page.php$separator" . str_repeat('a', 100000), 'PHPRC' => $ini, 'PHP_INI_SCAN_DIR' => ''];
    echo explode("\r\n\r\n", output_of([Site\Site::part('php-cgi')], $request))[1];
}
foreach (profiles_in($folder) as $profile) {
    echo preg_replace('/a{1900,2000}/', '[a]', $profile->meta()['subject']), "\n";
}
?>
--EXPECT--
100010
100010
GET /page.php/[a]...
GET /page.php
