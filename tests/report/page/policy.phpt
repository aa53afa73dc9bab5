--TEST--
The page's policy allows its own style and script, by their hashes, and no request
--SKIPIF--
<?php require __DIR__ . '/../../cli/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../page.inc';

$html = xprof('report', '-o', '-', shop())->out;
preg_match('/"Content-Security-Policy" content="(.*)"/', $html, $policy);
$policy = $policy[1];
foreach (['style' => '<style>', 'script' => '<script type="module">'] as $element => $opening) {
    $source = strstr(substr(strstr($html, $opening), strlen($opening)), "</$element", true);
    $policy = str_replace(base64_encode(hash('sha256', $source, true)), "of the $element", $policy);
}
echo str_replace('; ', "\n", $policy);
?>
--EXPECT--
default-src 'none'
script-src 'sha256-of the script'
style-src 'sha256-of the style'
img-src data:
base-uri 'none'
form-action 'none'
