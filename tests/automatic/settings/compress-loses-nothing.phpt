--TEST--
A compressed profile has the functions, edges, stacks and spans of an uncompressed one, in under a third of the space
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

// Names that part within a character, one that is not UTF-8, closures, recursion, and more rows than are coded at once.
$code = '<?php function caf' . "\xC3\xA9() {} function caf\xC3\xA8() {} function caf\xE9() {}" . '
    function down($depth) { $depth ? up($depth - 1) : (new Fiber(fn () => str_repeat("x", 1 << 20)))->start(); }
    function up($depth) { array_map(fn () => down($depth), [1]); }
    class Shop { ' . implode(array_map(fn ($i) => "static function step$i() { up(3); }\n", range(1, 300))) . ' }
    foreach (get_class_methods("Shop") as $step) { Shop::$step(); }
    foreach (array_slice(preg_grep("/^caf/", get_defined_functions()["user"]), 0, (int) getenv("NAMES")) as $name) { $name(); }';
$script = scratch(['program.php' => $code]) . '/program.php';

/** What two runs of the program have in common. */
function shape(string $path): array
{
    $file = json_decode(Xprof\Profile::load($path)->export('xprof'), true);
    $start = fn (array $rows, int $cells) => array_map(fn ($row) => array_slice($row, 0, $cells), $rows);
    return [$file['functions'], $file['kinds'], $start($file['edges'], 5), $start($file['nodes'], 3), isset($file['timeline'])];
}

foreach ([['cpu,memory,stacks,timeline,heap', 1000000, 2], ['stacks', 1000000, 3], ['stacks', 500, 2], ['cpu', 1000000, 2]] as [$flags, $nodes, $names]) {
    $paths = [];
    foreach ([0, 1] as $compress) {
        $paths[] = $path = scratch() . '/profile';
        $settings = ["xprof.compress=$compress", "xprof.flags=\"$flags\"", "xprof.max_nodes=$nodes", "xprof.output_file=$path"];
        echo output_of(php_command(['xprof.auto_start=1', ...$settings], $script), ['NAMES' => "$names", 'USE_ZEND_ALLOC' => '1']);
    }
    echo json_encode([shape($paths[0]) === shape($paths[1]), filesize($paths[1]) < filesize($paths[0]) / 3]), "\n";
}
?>
--EXPECT--
[true,true]
[true,true]
[true,true]
[true,true]
