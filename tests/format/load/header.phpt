--TEST--
header() gives meta() for every file that loads, and reads only the start of a native one
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$old = Profile::load(sample_path());
$labels = array_map(fn ($i) => ["key $i", str_repeat('x', 100)], range(1, 400));
$files = [
    'new' => file_get_contents(sample_path('timeline')),
    'rewritten' => $old->export('xprof'),
    'without a tree' => Profile::fromEdges($old->edges())->export('xprof'),
    'with long facts' => profile(['main()' => [1, 1]], ['meta' => ['labels' => $labels]])->export('xprof'),
    'large' => chain(3000)->export('xprof'),
    'old' => file_get_contents(sample_path()),
    'reordered' => json_encode(array_reverse(json_decode($old->export('xprof'), true))),
    'with a BOM' => "\xEF\xBB\xBF" . $old->export('xprof'),
    'xhprof' => $old->export('xhprof'),
    'edges' => '{"main()":{"ct":1,"wt":5}}',
];
foreach ($files as $name => $bytes) {
    $meta = load($bytes)->meta();
    $isSame = fn (string $content) => Profile::header(file_with($content)) === $meta ? 'same' : 'different';
    echo "$name: ", $isSame($bytes), ', gzipped ', $isSame(gzencode($bytes));
    try {
        echo ', cut off ' . $isSame(substr($bytes, 0, strpos($bytes, '"functions"') ?: -5)), "\n";
    } catch (Xprof\Exception) {
        echo ", cut off refused\n";
    }
}
var_dump(Profile::header(file_with(substr(gzencode($files['large']), 0, 5000)))['duration']);

attempt(fn () => Profile::header(file_with(substr($files['new'], 0, 100))));
attempt(fn () => Profile::header(file_with(str_replace('"version":1', '"version":3', $files['new']))));
attempt(fn () => Profile::header(file_with('')));
attempt(fn () => Profile::header(scratch() . '/absent'));
attempt(fn () => Profile::header('php://stdin'));
?>
--EXTENSIONS--
zlib
--EXPECT--
new: same, gzipped same, cut off same
rewritten: same, gzipped same, cut off same
without a tree: same, gzipped same, cut off same
with long facts: same, gzipped same, cut off same
large: same, gzipped same, cut off same
old: same, gzipped same, cut off refused
reordered: same, gzipped same, cut off refused
with a BOM: same, gzipped same, cut off same
xhprof: same, gzipped same, cut off refused
edges: same, gzipped same, cut off refused
int(3001)
Xprof\Exception: Cannot load profile: it is cut off in line 2
Xprof\Exception: Cannot load profile: it has version 3 of the format, and this xprof reads up to version 2; upgrade xprof
Xprof\Exception: Cannot load profile: it is empty
Xprof\Exception: Cannot load absent: No such file or directory
Xprof\Exception: Cannot load php://stdin: it is a URL, not the path of a file
