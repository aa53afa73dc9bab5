--TEST--
A document that cannot be used is left out and counted in a note, unless none can or the file is cut off
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

$run = fn (int $wt) => json_encode(['profile' => ['main()' => ['ct' => 1, 'wt' => $wt]], 'meta' => []]);
$empty = '{"profile":{}}';
foreach ([
    "{$run(100)}\n" . '{"profile":{"main()":{"other":1}}}' . "\n{$run(200)}\n",
    "$empty\n{$run(100)}\nnull\n" . '{"profile":null}',
    "[{$run(100)},7,{$run(200)}]",
    "{$run(100)}\n" . substr($run(5), 0, 30) . "\r\n{$run(200)}\n",
    "{$run(100)}\n" . substr($run(5), 0, 11) . "\n{$run(200)}\nWarning: text\n{$run(400)}",
    "{$run(100)}\n{\"profile\":{},}\r\n\n",
    "$empty\n" . '{"name":"composer"}',
    "$empty\n{$run(100)}\n" . substr($run(5), 0, 30),
] as $content) {
    try {
        $meta = ($profile = load($content))->meta();
        echo "{$profile->edges()['main()']['wt']} in {$meta['runs']}: ", implode(' ', $meta['notes']), "\n";
    } catch (Xprof\Exception) {
        attempt(fn () => load($content));
    }
}
?>
--EXPECTF--
300 in 2: 1 of the file's 3 documents could not be used, and was left out. In document 2, "main()" is not an edge with figures such as ct and wt.
100 in 1: 3 of the file's 4 documents could not be used, and were left out. In document 1, there are no edges.
300 in 2: 1 of the file's 3 documents could not be used, and was left out. In document 2, expected an object in line 1, column %d.
300 in 2: 1 of the file's 3 documents could not be used, and was left out. In document 2, expected the end of a string in line 2, column 32.
700 in 3: 2 of the file's 5 documents could not be used, and were left out. In document 2, expected %s in line 4, column 1.
100 in 1: 1 of the file's 2 documents could not be used, and was left out. In document 2, expected a string in line 2, column 15.
Xprof\Exception: Cannot load profile: there are no edges
Xprof\Exception: Cannot load profile: in document 3, it is cut off in line 3
