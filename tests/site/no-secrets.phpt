--TEST--
The key, cookies and query values are in no profile, name or log
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$files = ['fail.php' => '<?php ini_set("log_errors", "0"); throw new Exception($_GET["q"] . $_COOKIE["session"]);'];
$site = new Site([Site::xprof(), 'xprof.trigger_key=secretkey'], files: $files);
foreach (['/doku.php?do=search&q=secretquery', '/own/fail.php?q=secretquery'] as $path) {
    foreach ([['X-Xprof: secretkey', 'Cookie: session=secretcookie'], ['Cookie: XPROF=secretkey; session=secretcookie']] as $headers) {
        $site->get($path, [...$headers, 'Referer: http://www/?secretreferer']);
    }
}
foreach ($site->saved() as $path) {
    $text = $path . file_get_contents($path) . $site->log();
    echo Xprof\Profile::load($path)->meta()['subject'], ': ', preg_match_all('/secret(key|query|cookie|referer)/', $text), "\n";
}
?>
--EXPECT--
GET /doku.php: 0
GET /doku.php: 0
GET /own/fail.php: 0
GET /own/fail.php: 0
