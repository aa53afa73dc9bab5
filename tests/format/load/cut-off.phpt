--TEST--
A file that is cut off anywhere is refused as cut off
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path());
$edges = Profile::load(sample_path('sampled'))->edges();
$files = [
    'native' => rtrim($profile->export('xprof')),
    'xhprof' => serialize($edges),
    'edges' => json_encode($edges, JSON_PRETTY_PRINT),
    'XHGui' => json_encode(['meta' => ['url' => "/\u{1F600}", 'a' => [true, false, null]], 'profile' => $edges]),
];
foreach ($files as $name => $content) {
    for ($length = 2; $length < strlen($content); $length++) {
        try {
            load(substr($content, 0, $length));
            echo "$name loads with $length bytes\n";
        } catch (Xprof\Exception $failure) {
            str_contains($failure->getMessage(), 'cut off') || print("$name at $length: {$failure->getMessage()}\n");
        }
    }
    echo "$name checked\n";
}
?>
--EXPECT--
native checked
xhprof checked
edges checked
XHGui checked
