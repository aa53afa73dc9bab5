--TEST--
XHGui's lines, or a list of its documents, are merged
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$documents = array_map(fn ($wt) => ['profile' => ['main()' => ['ct' => 1, 'wt' => $wt]], 'meta' => []], [1, 20, 300]);
$lines = implode("\r\n\r\n", array_map('json_encode', $documents));
foreach ([$lines, $documents] as $content) {
    $profile = load($content);
    rows([$profile->meta()['runs'] => $profile->edges()['main()']]);
}
attempt(fn () => load(substr($lines, 0, -5)));
?>
--EXPECT--
3: ct=3 wt=321
3: ct=3 wt=321
Xprof\Exception: Cannot load profile: in document 3, it is cut off in line 5
