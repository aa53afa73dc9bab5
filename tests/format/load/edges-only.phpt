--TEST--
The quick ways to read a profile give the same figures, and still notice a cut file
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$path = tempnam(sys_get_temp_dir(), 'xprof');
foreach (['traced', 'sampled', 'timeline'] as $name) {
    $whole = Profile::load(sample_path($name));
    $text = $whole->export('xprof');
    $reversed = json_encode(array_reverse(json_decode($text, true)), JSON_PRETTY_PRINT);
    foreach ([$text, $reversed] as $content) {
        file_put_contents($path, $content);
        $edges = Profile::load($path, edgesOnly: true);
        $isSame = $edges->functions() === $whole->functions() && $edges->edges() === $whole->edges();
        echo "$name ", json_encode([$isSame, $edges->meta()['stacks'], count($edges->spans())]), "\n";
    }
}

file_put_contents($path, str_replace('"nodes":[', '"nodes":[["]]\"}"],', $text));
var_dump(Profile::load($path, true)->edges() === $whole->edges());

$sample = Profile::load(sample_path('traced'));
$sample->save($path);
$column = fn (string $key) => $sample->column($key) === array_map(fn ($row) => $row[$key], $sample->functions());
$lean = Profile::header($path, withObjects: false) === array_replace($sample->meta(), ['objects' => []]);
echo json_encode([$column('ct'), $column('wt'), $column('self_wt'), $whole->column('live'), $lean]), "\n";

$loaded = 0;
for ($length = strlen(rtrim($text)) - 1; $length > 0; $length--) {
    file_put_contents($path, substr($text, 0, $length));
    try {
        $loaded += (int) (bool) Profile::load($path, true);
    } catch (Xprof\Exception) {
    }
}
echo "$loaded cut files loaded\n";
unlink($path);
?>
--EXPECT--
traced [true,"estimated",0]
traced [true,"estimated",0]
sampled [true,"estimated",0]
sampled [true,"estimated",0]
timeline [true,"estimated",0]
timeline [true,"estimated",0]
bool(true)
[true,true,true,[],true]
0 cut files loaded
