--TEST--
Measuring the hook changes nothing that the program sees, even with an exception under way
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../show.inc';


function fails(int $levels) { $levels ? fails($levels - 1) : throw new Exception('kept'); }
function run(int $flags): array
{
    xprof_enable($flags);
    $before = memory_get_usage();
    for ($i = $caught = 0; $i < 3000; $i++) {
        try {
            fails(50);
        } catch (Exception $exception) {
            $caught += $exception->getMessage() === 'kept' && count($exception->getTrace()) === 52;
        }
    }
    unset($exception);
    $grown = memory_get_usage() - $before;
    return [$caught, $grown, array_map(fn (array $costs) => $costs['ct'], xprof_disable())];
}

run(0);
$net = run(XPROF_FLAGS_NO_OVERHEAD);
var_dump($net[0], $net === run(0));
?>
--EXPECT--
int(3000)
bool(true)
