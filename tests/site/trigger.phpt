--TEST--
The key in a header or a cookie profiles that request, and the response names the file
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$unlikely = ['xprof.request_rate=1000000000', 'xprof.min_duration_ms=1000000'];
$site = new Site([Site::xprof(), 'xprof.trigger_key="open+sesame/1="', ...$unlikely]);
foreach (['X-Xprof: open+sesame/1=', 'Cookie: a=b; XPROF=open+sesame/1=; c=d', 'Cookie: XPROF=open%2Bsesame%2F1%3D'] as $header) {
    $name = $site->get(Site::PAGE, [$header])->headers['x-xprof-profile'];
    var_dump($site->saved() === ["$site->profiles/$name"], calls_to(take_saved($site)[0]->edges(), 'act_dispatch'));
}
echo $site->log();
?>
--EXPECT--
bool(true)
int(1)
bool(true)
int(1)
bool(true)
int(1)
