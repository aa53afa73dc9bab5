--TEST--
An edge array loads serialized or as JSON, with numbers as integers, floats or strings
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$edges = ['main()==>App\a' => ['ct' => 2, 'wt' => 5, 'mu' => -8], 'main()' => ['ct' => 1, 'wt' => 9, 'mu' => 0]];
foreach (['intval', 'floatval', 'strval'] as $type) {
    $typed = array_map(fn ($figures) => array_map($type, $figures), $edges);
    foreach ([serialize($typed), "\xEF\xBB\xBF\n" . serialize($typed) . "\r\n", json_encode($typed, JSON_PRESERVE_ZERO_FRACTION)] as $content) {
        echo load($content)->edges() === $edges ? '.' : 'differs';
    }
}
?>
--EXPECT--
.........
