--TEST--
A native file loads however it was laid out or spelled again
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$text = file_get_contents(sample_path());
$document = json_decode($text, true);
$expected = contents(load($text));
foreach ([
    'BOM, CRLF and blank lines' => "\xEF\xBB\xBF\r\n" . strtr($text, ["\n" => "\r\n\r\n"]),
    'pretty' => json_encode($document, JSON_PRETTY_PRINT),
    'members reversed' => array_reverse($document),
    'unknown members' => ['later' => [1, ['a' => null]], 'meta' => ['new' => true] + $document['meta']] + $document,
    'floats' => preg_replace('/(?<=[[,:])-?\d+(?=[],}])/', '$0.0', $text),
    'exponents' => preg_replace('/(?<=[[,:])(\d+)000(?=[],}])/', '$1e+3', $text),
    'strings' => preg_replace('/(?<=[[,:])-?\d+(?=[],}])/', '"$0"', $text),
] as $name => $content) {
    echo $name, contents(load($content)) === $expected ? " loads\n" : " differs\n";
}
?>
--EXPECT--
BOM, CRLF and blank lines loads
pretty loads
members reversed loads
unknown members loads
floats loads
exponents loads
strings loads
