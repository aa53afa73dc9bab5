--TEST--
pprofParts() keeps to its limits, and its parts add up to the whole
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!extension_loaded('zlib'), 'needs zlib');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';
require __DIR__ . '/../protobuf.inc';

$profile = chain(100);
$whole = $profile->edges()['main()']['wt'] * 1000;
foreach ([[1000, 1 << 20, 1000], [7, 1 << 20, 1000], [1000, 6000, 1000], [1000, 1 << 20, 10], [1, 1, 1]] as $limits) {
    $parts = $profile->pprofParts(['wt', 'cpu'], 1700000000, ...$limits);
    $sum = 0;
    foreach ($parts as $index => $part) {
        $fields = protobuf_fields($bytes = gzdecode($part));
        $stacks = array_map(fn ($sample) => packed_numbers(protobuf_fields($sample)[1][0]), $fields[2]);
        $locations = array_map(fn ($location) => protobuf_fields($location)[1][0], $fields[4]);
        $isRight = count($stacks) <= $limits[0] && (strlen($bytes) <= $limits[1] || count($stacks) === 1)
            && max(array_map(count(...), $stacks)) <= $limits[2] && !array_diff(array_merge(...$stacks), $locations)
            && $fields[9][0] === (1700000000000 + $index) * 1000000 && $fields[10][0] === ($index ? 0 : $whole);
        echo $isRight ? '' : "part $index is wrong\n";
        $sum += totals($part)['wall:nanoseconds:wall:nanoseconds'];
    }
    echo json_encode([count($parts) > 1, $sum === $whole]), "\n";
}
var_dump($profile->pprofParts(['alloc'], 0, 1, 1, 1));
attempt(fn () => $profile->pprofParts(['wall'], 0, 1, 1, 1));
attempt(fn () => $profile->pprofParts(['wt'], 0, 1, 1, 0));
?>
--EXPECT--
[false,true]
[true,true]
[true,true]
[false,true]
[false,true]
array(0) {
}
ValueError: Xprof\Profile::pprofParts(): Argument #1 ($metrics) must hold only the keys of metrics
ValueError: Xprof\Profile::pprofParts(): Argument #5 ($maxDepth) must be greater than 0
