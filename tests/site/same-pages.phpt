--TEST--
Pages and their headers are the same with and without xprof, under either hook
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!getenv('XPROF_TEST_SITE'), 'needs the site that ./dev ci site unpacks');
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

use Site\Site;

function pages(array $settings): array
{
    $site = new Site($settings);
    foreach (['id=start', 'id=start', 'do=index', 'id=plums', 'id=start&do=export_xhtml'] as $query) {
        $response = $site->get("/doku.php?$query");
        $headers = array_diff_key($response->headers, ['date' => 0, 'set-cookie' => 0]);
        // What differs between any two requests or sites: the time, and a hash of the configuration's paths.
        $body = preg_replace(['/(taskrunner\.php[^"]*;)\d+/', '/(tseed=)\w+/'], '$1', $response->body);
        $pages[] = [$response->status, $headers, $body];
    }
    echo count(take_saved($site)), " saved\n", $site->log();
    return $pages;
}

$plain = pages([]);
var_dump(str_contains($plain[0][2], \Site\Wiki::HEADING));
var_dump(pages([Site::xprof(), 'xprof.auto_start=1']) === $plain);
var_dump(pages([Site::xprof(), 'xprof.auto_start=1', 'opcache.jit=tracing', 'opcache.jit_buffer_size=32M']) === $plain);
?>
--EXPECT--
0 saved
bool(true)
5 saved
bool(true)
5 saved
bool(true)
