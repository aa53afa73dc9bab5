--TEST--
A wrong or absent key profiles nothing, and without xprof.trigger_key nothing does
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

$site = new Site([Site::xprof()], ['www' => ['php_admin_value[xprof.trigger_key]=sesame'], 'keyless' => []], ['page.php' => LEAF]);
$wrong = ['Accept: */*', 'X-Xprof:', 'X-Xprof: sesam', 'X-Xprof: sesamesesame', 'X-Xprof: SESAME', 'Cookie: XPROF=',
    'Cookie: NOT_XPROF=sesame', 'Cookie: a=XPROF=sesame', 'Cookie: XPROF=sesame%00', 'Cookie: XPROF=%'];
foreach (['www' => $wrong, 'keyless' => [...$wrong, 'X-Xprof: sesame']] as $pool => $headers) {
    foreach ($headers as $header) {
        $response = $site->get('/own/page.php?XPROF=sesame', [$header], $pool);
        echo $response->status === 200 && !isset($response->headers['x-xprof-profile']) ? '' : "$pool, $header\n";
    }
    var_dump(count(take_saved($site, $pool)));
}
visit($site, '/own/page.php', headers: ['X-Xprof: sesame']);
?>
--EXPECT--
int(0)
int(0)
200 GET /own/page.php; leaf 1
