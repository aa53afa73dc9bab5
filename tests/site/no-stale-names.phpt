--TEST--
One worker names code rightly across changed files, opcache_reset(), two scripts alike, and without opcache
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

// Each version has the same shape, so its code lands where the one before was.
$page = fn (string $name) => "<?php require '" . __DIR__ . "/../show.inc';
    class C$name { function m$name() { (fn () => leaf())(); } } function f$name() { (new C$name())->m$name(); } f$name();";
$write = '<?php file_put_contents(__DIR__ . "/$_GET[to].php", file_get_contents(__DIR__ . "/$_GET[from].php"));
    function_exists("opcache_invalidate") && opcache_invalidate(__DIR__ . "/$_GET[to].php", true);';
$files = RESET + ['a.php' => $page('a'), 'b.php' => $page('b'), 'c.php' => $page('c'), 'write.php' => $write];

function names(Site $site, string $script): string
{
    take_saved($site);
    $site->get("/own/$script.php");
    [$profile] = take_saved($site);
    $names = preg_grep('/^(C.::|f.$)/', array_keys($profile->functions()));
    sort($names);
    return preg_replace('/closure:\S*\b(.\.php):2/', '$1', implode(' ', $names)) . "\n";
}

foreach (['opcache.enable=1', 'opcache.enable=0'] as $opcache) {
    $site = new Site([Site::xprof(), 'xprof.auto_start=1', $opcache], files: $files);
    echo names($site, 'a'), names($site, 'b');
    $site->get('/own/reset.php');
    echo names($site, 'b');
    $site->get('/own/write.php?from=c&to=b');
    echo names($site, 'b'), names($site, 'a');
}
?>
--EXPECT--
Ca::ma Ca::{a.php} fa
Cb::mb Cb::{b.php} fb
Cb::mb Cb::{b.php} fb
Cc::mc Cc::{b.php} fc
Ca::ma Ca::{a.php} fa
Ca::ma Ca::{a.php} fa
Cb::mb Cb::{b.php} fb
Cb::mb Cb::{b.php} fb
Cc::mc Cc::{b.php} fc
Ca::ma Ca::{a.php} fa
