--TEST--
Figures have three digits and a fitting unit, and no count is rounded to nothing
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
// Outside a namespace, PHP 8.6.0RC3 overlooks `use` in a callable that is given to array_map().
namespace Test;

require __DIR__ . '/../command.inc';

require dirname(XPROF, 2) . '/cli/autoload.php';

use Xprof\Cli\Text\Format;

echo implode(' | ', array_map(Format::time(...), [0, 999, 1000, 9996, 999_499, 999_500, 3_600_000_000, -1500])), "\n";
echo implode(' | ', array_map(Format::bytes(...), [0, 999, 1023, 1024, 1536, 1 << 20, -(3 << 30)])), "\n";
echo implode(' | ', array_map(Format::count(...), [0, 1234567, 2.5, 0.001, -0.0004, 1500.25])), "\n";
?>
--EXPECT--
0 µs | 999 µs | 1.00 ms | 10.0 ms | 999 ms | 1.00 s | 3,600 s | -1.50 ms
0 B | 999 B | 1.00 KiB | 1.00 KiB | 1.50 KiB | 1.00 MiB | -3.00 GiB
0 | 1,234,567 | 2.50 | 0.001 | -0.0004 | 1,500
