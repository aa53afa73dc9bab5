--TEST--
A save that fails after the response is logged with the next request, and one without fastcgi_finish_request() is made first
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';
require __DIR__ . '/fastcgi.inc';

use Site\Site;

$site = new Site([Site::xprof(), 'xprof.auto_start=1', 'error_log='], files: ['page.php' => LEAF]);
take_saved($site);
var_dump(fastcgi($socket = connect($site), $site, 'page.php')['err']);
rename($site->profiles, "$site->profiles.gone");
fclose($socket);
echo substr_count(fastcgi(connect($site), $site, 'page.php')['err'], 'xprof: cannot save'), "\n";

$site = new Site([Site::xprof(), 'xprof.auto_start=1', 'disable_functions=fastcgi_finish_request'], files: ['page.php' => LEAF]);
fastcgi($socket = connect($site), $site, 'page.php');
var_dump(count($site->saved()));
?>
--EXPECT--
string(0) ""
2
int(1)
