--TEST--
The response ends before the profile is built and saved, and ending it is not in the profile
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

$site = new Site([Site::xprof(), 'xprof.auto_start=1'], files: ['page.php' => LEAF . 'echo "page";']);
take_saved($site);

// FPM ends a response by waiting for the other side to close, so the worker stands still until then.
$start = hrtime(true);
$answer = fastcgi($socket = connect($site), $site, 'page.php');
$answered_us = (hrtime(true) - $start) / 1000;
usleep(300000);
var_dump(substr($answer['out'], -4), $site->saved());
fclose($socket);

[$profile] = take_saved($site);
var_dump(calls_to($profile->edges(), 'leaf'), calls_to($profile->edges(), 'fastcgi_finish_request'));
var_dump(max($profile->edges()['main()']['wt'], $profile->meta()['duration']) < $answered_us + 150000);
echo $site->log();
?>
--EXPECT--
string(4) "page"
array(0) {
}
int(1)
int(0)
bool(true)
